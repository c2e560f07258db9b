import { time, TimestampStyles } from 'discord.js';
import { formatCount, formatWhole } from '#core/model/format';
import type { PilotRank } from '#core/ranking/standing';
import { companyColor, companyName } from '#core/tables/companies';
import { rankName } from '#core/tables/ranks';
import { embed, type Reply } from '../render/embed';
import { plain } from '../render/text';

function describeNextRank({ nextRank, nextRankPoints }: PilotRank): string {
  if (nextRank === null || nextRankPoints === null) return 'None within reach';
  return `${rankName(nextRank)}, ${formatCount(nextRankPoints, 'point')} away`;
}

export function rankView(pilot: PilotRank): Reply {
  const card = embed(companyColor(pilot.companyId)).setTitle(plain(pilot.username));
  if (pilot.unranked) return { embeds: [card.setDescription(pilot.unranked.message)] };

  card.setDescription(`**${rankName(pilot.rank)}** of ${companyName(pilot.companyId)}`).addFields(
    { name: 'Rank points', value: formatWhole(pilot.rankPoints), inline: true },
    { name: 'Position', value: formatWhole(pilot.position ?? 0), inline: true },
    { name: 'Next rank', value: describeNextRank(pilot) },
    {
      name: 'Next ranking',
      value: time(new Date(pilot.nextRankingAt), TimestampStyles.RelativeTime),
    },
  );
  return { embeds: [card] };
}
