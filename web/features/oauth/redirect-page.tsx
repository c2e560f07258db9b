import type { ReactNode } from 'react';

export default function RedirectPage(): ReactNode {
  return null;
}
