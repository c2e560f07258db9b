import type { ReactNode } from 'react';

export default function EditMobPage(): ReactNode {
  return null;
}
