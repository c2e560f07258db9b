import { createContext, use } from 'react';
import type { Action, Seat } from '../actions';
import type { ChatView, Choice, MemberView } from '../protocol';

export interface Chat extends ChatView {
  moveTo: (seat: Seat) => void;
  /** Resolves to whether it went through. A failure is shown above the composer. */
  act: (action: Action) => Promise<boolean>;
  suggest: (action: Action) => Promise<Choice[]>;
  /** Puts a command into the composer. */
  prepare: (path: string) => void;
  showMember: (member: MemberView) => void;
}

export const ChatContext = createContext<Chat | undefined>(undefined);

export function useChat(): Chat {
  const chat = use(ChatContext);
  if (!chat) throw new Error('The chat is not connected');
  return chat;
}

export function useMember(userId: string | undefined): MemberView | undefined {
  return useChat().members.find(({ id }) => id === userId);
}
