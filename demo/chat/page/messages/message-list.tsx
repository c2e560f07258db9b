import { useEffect, useRef, type ReactNode } from 'react';
import { DIRECT } from '../../protocol';
import { useChat } from '../chat';
import { CommandMention } from '../markdown/markdown';
import { Message } from './message';

const TOPICS: Record<string, string> = {
  general: 'Type / for the commands, or click a name for its context menu.',
  ranking: 'The bot posts the ranking here every hour.',
  staff: 'Support tickets and faults are announced here. A real server keeps it private.',
  [DIRECT]: 'Verification codes and clan news arrive here. !verify works here too.',
};

const STARTERS = ['help', 'profile', 'leaderboard', 'rank', 'daily', 'clan info'];

export function MessageList(): ReactNode {
  const { channel, messages, commands } = useChat();
  const scroller = useRef<HTMLDivElement>(null);
  const latestId = messages.at(-1)?.id;
  const title = channel === DIRECT ? 'Direct messages' : `#${channel}`;
  const starters = STARTERS.filter((starter) => commands.some(({ path }) => path === starter));

  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [latestId]);

  // A reversed column starts at its end, and stays there while pictures load.
  return (
    <div
      ref={scroller}
      role="log"
      aria-label={title}
      tabIndex={0}
      className="flex grow flex-col-reverse overflow-y-auto pb-2 -outline-offset-2"
    >
      <div>
        <div className="mx-3 mb-2 border-b border-line pt-8 pb-4 sm:mx-4">
          <h2 className="font-display text-2xl font-semibold">{title}</h2>
          <p className="text-muted">{TOPICS[channel]}</p>
          {channel === 'general' && (
            <p className="mt-2 flex flex-wrap gap-2">
              Try
              {starters.map((path) => (
                <CommandMention key={path} path={path} />
              ))}
            </p>
          )}
        </div>
        {messages.map((message) => (
          <Message key={message.id} message={message} />
        ))}
      </div>
    </div>
  );
}
