import type { ReactNode } from 'react';

export default function ForgotPasswordPage(): ReactNode {
  return null;
}
