import type { ReactNode } from 'react';

export default function CreateQuestPage(): ReactNode {
  return null;
}
