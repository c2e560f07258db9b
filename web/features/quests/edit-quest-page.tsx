import type { ReactNode } from 'react';

export default function EditQuestPage(): ReactNode {
  return null;
}
