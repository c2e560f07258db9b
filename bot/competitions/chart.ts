import { inlineCode, type APIEmbedField } from 'discord.js';
import type { LeaderLine } from '#core/community/competitions/model/schemas';
import { t } from '#core/kernel/model/translate';
import { pilotName } from '../render/text';

const BARS = '▁▂▃▄▅▆▇█';
/** A phone has room for this many and a name. */
const BAR_COUNT = 12;

/** The gain at the end of each equal part of the time so far, as last noted by then. */
function gainsOverTime({ points }: LeaderLine): number[] {
  const times = points.map(({ at }) => Date.parse(at));
  const [startMs, endMs] = [Math.min(...times), Math.max(...times)];
  return Array.from({ length: BAR_COUNT }, (_, index) => {
    const untilMs = startMs + ((endMs - startMs) * (index + 1)) / BAR_COUNT;
    return points.findLast(({ at }) => Date.parse(at) <= untilMs)?.gain ?? 0;
  });
}

/** A row of bars for each leader, all to one scale. Nothing while nobody leads. */
export function chartFields(leaders: LeaderLine[]): APIEmbedField[] {
  const best = Math.max(...leaders.flatMap(gainsOverTime));
  const barOf = (gain: number): string =>
    BARS.charAt(Math.round(((BARS.length - 1) * gain) / best));
  const rows = leaders.map((leader) => {
    const name = pilotName({ username: leader.name, clanTag: leader.tag });
    return `${inlineCode(gainsOverTime(leader).map(barOf).join(''))} ${name}`;
  });
  return rows.length > 0 ? [{ name: t('The leaders'), value: rows.join('\n') }] : [];
}
