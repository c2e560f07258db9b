import type { ReactNode } from 'react';

export default function PilotsPage(): ReactNode {
  return null;
}
