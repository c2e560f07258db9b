import type { ReactNode } from 'react';

export function ClanName({ clan }: { clan: { name: string; tag: string } }): ReactNode {
  return (
    <span className="min-w-0 wrap-anywhere">
      <span className="text-accent">
        [<bdi>{clan.tag}</bdi>]
      </span>{' '}
      <bdi>{clan.name}</bdi>
    </span>
  );
}
