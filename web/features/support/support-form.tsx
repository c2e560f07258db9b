import type { ReactNode } from 'react';

export function SupportForm(): ReactNode {
  return null;
}
