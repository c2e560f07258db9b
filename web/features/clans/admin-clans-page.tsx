import type { ReactNode } from 'react';

export default function AdminClansPage(): ReactNode {
  return null;
}
