import type { ReactNode } from 'react';

export function EventsCard(): ReactNode {
  return null;
}
