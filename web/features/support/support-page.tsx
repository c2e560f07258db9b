import type { ReactNode } from 'react';

export default function SupportPage(): ReactNode {
  return null;
}
