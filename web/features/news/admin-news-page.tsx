import type { ReactNode } from 'react';

export default function AdminNewsPage(): ReactNode {
  return null;
}
