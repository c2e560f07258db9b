import type { ReactNode } from 'react';

export default function ResetPasswordPage(): ReactNode {
  return null;
}
