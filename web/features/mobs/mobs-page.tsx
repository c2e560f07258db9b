import type { ReactNode } from 'react';

export default function MobsPage(): ReactNode {
  return null;
}
