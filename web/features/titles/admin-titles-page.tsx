import type { ReactNode } from 'react';

export default function AdminTitlesPage(): ReactNode {
  return null;
}
