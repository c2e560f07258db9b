import type { ReactNode } from 'react';

export default function TitlesPage(): ReactNode {
  return null;
}
