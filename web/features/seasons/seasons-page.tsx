import type { ReactNode } from 'react';

export default function SeasonsPage(): ReactNode {
  return null;
}
