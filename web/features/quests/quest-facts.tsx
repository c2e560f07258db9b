import type { ReactNode } from 'react';
import {
  describeCompanies,
  describeReward,
  whyNotOnOffer,
  type Availability,
} from '#core/content/quests/model/preview';
import type { Quest } from '#core/content/quests/model/quest';
import type { Reward } from '#core/content/quests/model/rewards';
import { itemImage } from '#core/kernel/model/images';
import { Badge } from '../../components/badge';

type Facts = Pick<Quest, 'type' | 'companies'> & Availability & { level: number | null };

export function QuestBadges({ level, type, companies, ...availability }: Facts): ReactNode {
  const obstacle = whyNotOnOffer(availability);

  return (
    <div className="flex flex-wrap gap-1.5">
      {level !== null && <Badge>Level {level}</Badge>}
      {type === 'daily' && <Badge tone="info">Daily</Badge>}
      {companies.length > 0 && <Badge>{describeCompanies(companies)}</Badge>}
      {obstacle && <Badge tone="warning">{obstacle}</Badge>}
    </div>
  );
}

export function RewardList({ rewards }: { rewards: Reward[] }): ReactNode {
  return (
    <ul aria-label="Rewards" className="flex flex-wrap gap-x-4 gap-y-1 text-sm text-accent">
      {rewards.map((reward, index) => (
        <li key={index} className="flex items-center gap-1.5 wrap-anywhere">
          <img
            src={itemImage(reward.type === 'item' ? 'pack' : reward.type)}
            alt=""
            className="size-5"
          />
          {describeReward(reward)}
        </li>
      ))}
    </ul>
  );
}
