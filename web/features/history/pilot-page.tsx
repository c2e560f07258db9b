import type { ReactNode } from 'react';

export default function PilotPage(): ReactNode {
  return null;
}
