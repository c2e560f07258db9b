import type { ReactNode } from 'react';

export default function ClanPage(): ReactNode {
  return null;
}
