import type { ReactNode } from 'react';

export default function CodexPage(): ReactNode {
  return null;
}
