import type { ReactNode } from 'react';

export default function ClanLeaderboardPage(): ReactNode {
  return null;
}
