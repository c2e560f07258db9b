import type { ReactNode } from 'react';

export function StandingsCard(): ReactNode {
  return null;
}
