import type { ReactNode } from 'react';

export default function ManagePilotPage(): ReactNode {
  return null;
}
