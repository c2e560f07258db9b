import type { Reader } from '#prisma/database';
import type { Context } from '#core/kernel/context';
import { msg } from '#core/kernel/model/message';
import { inBatches } from '#core/kernel/model/pauses';
import { conflict, invalidInput } from '#core/kernel/refusal';
import { currentSeason } from '#core/kernel/season';
import { writeFrom } from '#core/kernel/write';
import { AWARDS_PER_WRITE, awardTitles, type Award } from '#core/progress/titles/award-titles';
import type { ProgressReceipt, ProgressReport, ProgressRow } from './model/progress';
import { checkTimes, identifyPilots } from './reports';
import { storeTotals, type TotalsUpdate } from './store-totals';

/** A game that has not been wiped must not bring the last season's totals back. */
async function checkSeason(reader: Reader, reported: number | undefined): Promise<void> {
  const { number } = await currentSeason(reader);
  if ((reported ?? 1) === number) return;
  if (reported && reported > number)
    throw conflict(
      'season-not-begun',
      'Season {reported} has not begun. This is season {number}.',
      { reported, number },
    );
  throw conflict(
    'season-over',
    'This is season {number}. Wipe the game\'s progress, then report with "season": {number}.',
    { number },
  );
}

async function checkTitles(reader: Reader, rows: ProgressRow[]): Promise<void> {
  if (!rows.some(({ titles }) => titles?.length)) return;
  const known = new Set(
    (await reader.title.findMany({ select: { id: true } })).map(({ id }) => id),
  );
  const problems = rows.flatMap(({ titles = [] }, index) => {
    const id = titles.find((titleId) => !known.has(titleId));
    if (id === undefined) return [];
    const message = msg('unknown-reported-title', 'No title has the id {id}', { id });
    return { path: ['pilots', index, 'titles'], message };
  });
  if (problems.length > 0) throw invalidInput(problems);
}

/** Rows for one pilot are merged, a later total replacing an earlier one. */
function totalsIn(accountIds: Map<ProgressRow, string>): TotalsUpdate[] {
  const updates = new Map<string, TotalsUpdate>();
  for (const [row, userId] of accountIds)
    updates.set(userId, Object.assign(updates.get(userId) ?? {}, row, { userId }));
  return [...updates.values()];
}

function awardsIn(accountIds: Map<ProgressRow, string>): Award[] {
  const awards: Award[] = [];
  for (const [{ titles }, userId] of accountIds)
    if (titles) for (const titleId of new Set(titles)) awards.push({ userId, titleId });
  return awards;
}

/** Titles follow the totals in short writes. A report that is cut off is completed by its repeat. */
export async function reportProgress(
  ctx: Context,
  report: ProgressReport,
): Promise<ProgressReceipt> {
  checkTimes(ctx.clock.now(), [{ at: report.at, path: ['at'] }]);
  const at = new Date(report.at);

  const { accountIds, ...receipt } = await writeFrom(ctx, 'game', async ({ tx }) => {
    await checkSeason(tx, report.season);
    await checkTitles(tx, report.pilots);
    const pilots = await identifyPilots(tx, report.pilots);
    const totals = totalsIn(pilots.accountIds);
    const updated = await storeTotals(tx, at, totals);
    return { ...pilots, updated, stale: totals.length - updated };
  });
  for (const batch of inBatches(awardsIn(accountIds), AWARDS_PER_WRITE))
    await writeFrom(ctx, 'game', (write) => awardTitles(write, batch));
  return receipt;
}
