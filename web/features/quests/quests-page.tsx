import type { ReactNode } from 'react';

export default function QuestsPage(): ReactNode {
  return null;
}
