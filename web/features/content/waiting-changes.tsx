import type { ReactNode } from 'react';

export function WaitingChanges(): ReactNode {
  return null;
}
