import type { ReactNode } from 'react';

export default function ProfilePage(): ReactNode {
  return null;
}
