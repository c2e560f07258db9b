import type { ReactNode } from 'react';

export function NewsCard(): ReactNode {
  return null;
}
