import type { ReactNode } from 'react';

export function WaitingCount(): ReactNode {
  return null;
}
