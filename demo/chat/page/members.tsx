import type { MouseEvent, ReactNode } from 'react';
import type { MemberView } from '../protocol';
import { useChat } from './chat';
import { Dialog } from './dialog';

export function Avatar({ member: { name, color, isBot } }: { member: MemberView }): ReactNode {
  return (
    <span
      aria-hidden
      className="grid size-9 shrink-0 place-items-center rounded-full bg-current/15 font-display font-semibold text-muted uppercase"
      style={{ color }}
    >
      {isBot ? <img src="/images/logo.svg" alt="" className="size-7" /> : name.charAt(0)}
    </span>
  );
}

/** A click and a right-click both open the member's card, which has the context-menu commands. */
export function MemberName({
  member,
  onPick,
}: {
  member: MemberView;
  onPick?: () => void;
}): ReactNode {
  const { showMember } = useChat();

  function show(event: MouseEvent): void {
    event.preventDefault();
    onPick?.();
    showMember(member);
  }

  return (
    <button
      type="button"
      onClick={show}
      onContextMenu={show}
      className="cursor-pointer font-semibold hover:underline"
      style={{ color: member.color }}
    >
      {member.name}
      {member.isBot && (
        <span className="ml-1.5 badge align-middle badge-xs font-semibold badge-primary">APP</span>
      )}
    </button>
  );
}

function Roles({ roles }: Pick<MemberView, 'roles'>): ReactNode {
  return (
    <ul aria-label="Roles" className="mt-1 flex flex-wrap gap-1 empty:hidden">
      {roles.map(({ name, color }) => (
        <li key={name} className="rounded-sm bg-base-300 px-1.5 py-0.5 text-xs" style={{ color }}>
          {name}
        </li>
      ))}
    </ul>
  );
}

export function MemberList({ onPick }: { onPick?: () => void }): ReactNode {
  return (
    <ul>
      {useChat().members.map((member) => (
        <li key={member.id} aria-label={member.name} className="flex gap-2.5 p-2">
          <Avatar member={member} />
          <div className="min-w-0">
            <MemberName member={member} onPick={onPick} />
            <p className="text-xs text-muted">{member.about}</p>
            {!member.isBot && <Roles roles={member.roles} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function MemberCard({
  member,
  onClose,
}: {
  member: MemberView;
  onClose: () => void;
}): ReactNode {
  const { userCommands, userId, act, moveTo } = useChat();

  function run(name: string): void {
    onClose();
    void act({ kind: 'user-command', name, targetId: member.id });
  }

  function become(): void {
    onClose();
    moveTo({ user: member.id });
  }

  return (
    <Dialog title={member.name} onClose={onClose}>
      <div className="flex gap-3">
        <Avatar member={member} />
        <div>
          <p className="text-sm text-muted">{member.about}</p>
          <Roles roles={member.roles} />
        </div>
      </div>
      <div className="flex flex-wrap gap-2">
        {userCommands.map((name) => (
          <button key={name} type="button" className="btn btn-primary" onClick={() => run(name)}>
            Apps › {name}
          </button>
        ))}
        {!member.isBot && member.id !== userId && (
          <button type="button" className="btn btn-neutral" onClick={become}>
            Chat as {member.name}
          </button>
        )}
      </div>
    </Dialog>
  );
}
