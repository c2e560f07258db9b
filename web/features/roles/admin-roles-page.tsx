import type { ReactNode } from 'react';

export default function AdminRolesPage(): ReactNode {
  return null;
}
