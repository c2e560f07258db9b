import type { ReactNode } from 'react';

export default function AdminItemsPage(): ReactNode {
  return null;
}
