import type { ReactNode } from 'react';
import { CountBubble } from './count-bubble';
import { useWaiting } from './use-waiting';

export function WaitingCount(): ReactNode {
  const { applications, diplomacy } = useWaiting();
  return <CountBubble count={applications + diplomacy} />;
}
