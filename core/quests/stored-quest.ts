import type { Reader } from '#prisma/database';
import type { Quest as QuestRow } from '#prisma/generated/client';
import type { Quest, QuestContent } from './model/quest';
import type { RewardItem } from './model/rewards';

export async function readRewardItems(reader: Reader): Promise<RewardItem[]> {
  const templates = await reader.itemTemplate.findMany({ orderBy: { gameId: 'asc' } });
  return templates.map(({ id, gameId, name }) => ({ _id: id, gameId, name }));
}

/** `items` supply the current names of item rewards, since admins can rename templates. */
export function fromRow(row: QuestRow, items: RewardItem[]): Quest {
  const content = JSON.parse(row.content) as QuestContent;
  return {
    _id: row.id,
    ...content,
    rewards: content.rewards.map((reward) => {
      if (reward.type !== 'item') return reward;
      const current = items.find(({ gameId }) => gameId === reward.itemTemplate.gameId);
      return { ...reward, itemTemplate: current ?? reward.itemTemplate };
    }),
    version: row.version,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    deletedAt: row.deletedAt?.toISOString() ?? null,
  };
}

export function toColumns(content: QuestContent): Pick<QuestRow, 'title' | 'content'> {
  return { title: content.title, content: JSON.stringify(content) };
}

/** Every quest, deleted ones too, oldest first. */
export async function readQuests(reader: Reader): Promise<Quest[]> {
  const rows = await reader.quest.findMany({ orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] });
  const items = await readRewardItems(reader);
  return rows.map((row) => fromRow(row, items));
}
