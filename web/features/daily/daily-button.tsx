import type { ReactNode } from 'react';

export function DailyButton(): ReactNode {
  return null;
}
