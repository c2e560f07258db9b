import type { ReactNode } from 'react';

export default function AdminDailyPage(): ReactNode {
  return null;
}
