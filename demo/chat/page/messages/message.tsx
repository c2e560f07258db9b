import clsx from 'clsx';
import { CornerLeftDown, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MessageView } from '../../protocol';
import { useChat, useMember } from '../chat';
import { Markdown } from '../markdown/markdown';
import { Timestamp } from '../markdown/timestamp';
import { Avatar, MemberName } from '../members';
import { Button, Menu } from './controls';
import { Attachment, Embed } from './embed';

function Cause({ userId, command }: { userId: string; command: string }): ReactNode {
  const isSlashCommand = !useChat().userCommands.includes(command);
  return (
    <p className="mb-0.5 ml-3 flex items-center gap-1.5 text-xs text-muted">
      <CornerLeftDown className="mt-1 mr-4 size-3.5" />
      {useMember(userId)?.name} used
      <span className="mention">
        {isSlashCommand && '/'}
        {command}
      </span>
    </p>
  );
}

function Body({
  message: { id, content, files, embeds, rows },
}: {
  message: MessageView;
}): ReactNode {
  return (
    <>
      {content && <Markdown text={content} />}
      {files.map((file) => (
        <Attachment key={file.url} file={file} />
      ))}
      {embeds.map((embed, index) => (
        <Embed key={index} embed={embed} />
      ))}
      {rows.map((row, index) => (
        <div key={index} className="flex flex-wrap gap-1.5">
          {row.map((control, place) =>
            control.kind === 'button' ? (
              <Button key={place} messageId={id} button={control} />
            ) : (
              <Menu key={place} messageId={id} menu={control} />
            ),
          )}
        </div>
      ))}
    </>
  );
}

export function Message({ message }: { message: MessageView }): ReactNode {
  const { act } = useChat();
  const { id, cause, sentAt, isPrivate, isThinking, isEdited } = message;
  const author = useMember(message.authorId);
  if (!author) return null;

  return (
    <article
      className={clsx(
        'animate-arrive border-l-2 px-2.5 py-2 sm:px-4',
        isPrivate ? 'border-secondary bg-secondary/6' : 'border-transparent',
      )}
    >
      {cause && <Cause {...cause} />}
      <div className="flex gap-2.5 sm:gap-3">
        <Avatar member={author} />
        <div className="flex min-w-0 grow flex-col gap-1.5">
          <p className="-mb-1 flex items-baseline gap-2">
            <MemberName member={author} />
            <span className="text-xs text-muted">
              <Timestamp at={sentAt} style="t" />
              {isEdited && ' (edited)'}
            </span>
          </p>
          {isThinking ? (
            <p className="flex items-center gap-2 text-muted">
              <span className="loading loading-xs loading-dots" /> is thinking
            </p>
          ) : (
            <Body message={message} />
          )}
          {isPrivate && (
            <p className="flex items-center gap-1.5 text-xs text-muted">
              <Eye className="size-3.5" /> Only you can see this •
              <button
                type="button"
                className="link link-primary link-hover"
                onClick={() => void act({ kind: 'dismiss', messageId: id })}
              >
                Dismiss
              </button>
            </p>
          )}
        </div>
      </div>
    </article>
  );
}
