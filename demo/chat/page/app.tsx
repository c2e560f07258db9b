import { useState, type ReactNode } from 'react';
import type { Seat } from '../actions';
import type { ChatView, Outcome } from '../protocol';
import { Banner } from './banner';
import { ChatContext, type Chat } from './chat';
import { Composer } from './composer/composer';
import { send, useView } from './connection';
import { MemberCard, MemberList } from './members';
import { MessageList } from './messages/message-list';
import { Modal } from './modal';
import { Sidebar } from './sidebar';

interface Props {
  view: ChatView;
  onMove: (seat: string) => void;
}

function Server({ view, onMove }: Props): ReactNode {
  const [{ modal, error }, setOutcome] = useState<Outcome>({});
  const [prepared, setPrepared] = useState({ path: '', count: 0 });
  const [shownId, setShownId] = useState<string>();
  const shown = view.members.find(({ id }) => id === shownId);

  const seatWith = (change: Seat): string =>
    new URLSearchParams({ user: view.userId, channel: view.channel, ...change }).toString();
  const seat = seatWith({});

  const chat: Chat = {
    ...view,
    moveTo(change) {
      setOutcome({});
      setPrepared({ path: '', count: 0 });
      onMove(seatWith(change));
    },
    async act(action) {
      const outcome = await send(seat, action);
      setOutcome(outcome);
      return !outcome.error;
    },
    suggest: async (action) => (await send(seat, action)).choices ?? [],
    prepare: (path) => setPrepared(({ count }) => ({ path, count: count + 1 })),
    showMember: ({ id }) => setShownId(id),
  };

  return (
    <ChatContext value={chat}>
      <div className="flex min-h-0 grow flex-col md:flex-row">
        <Sidebar />
        <main key={seat} className="flex min-h-0 min-w-0 grow flex-col bg-base-100">
          <MessageList />
          {error && (
            <p
              role="alert"
              className="mx-3 mb-2 border-l-2 border-error bg-error/10 px-3 py-2 text-sm sm:mx-4"
            >
              {error}
            </p>
          )}
          <Composer key={prepared.count} path={prepared.path} />
        </main>
        <aside
          aria-label="Members"
          className="w-68 shrink-0 overflow-y-auto border-l border-line p-2 max-lg:hidden"
        >
          <MemberList />
        </aside>
      </div>
      {shown && <MemberCard member={shown} onClose={() => setShownId(undefined)} />}
      {modal && <Modal key={modal.id} modal={modal} onClose={() => setOutcome({})} />}
    </ChatContext>
  );
}

export function App(): ReactNode {
  const [seat, setSeat] = useState(location.search.slice(1));
  const { view, isCutOff } = useView(seat);

  function move(next: string): void {
    history.replaceState(null, '', `?${next}`);
    setSeat(next);
  }

  return (
    <div className="flex h-dvh flex-col">
      <Banner portalUrl={view?.portalUrl} isCutOff={isCutOff} />
      {view && <Server view={view} onMove={move} />}
    </div>
  );
}
