import type { ReactNode } from 'react';

export default function AuditPage(): ReactNode {
  return null;
}
