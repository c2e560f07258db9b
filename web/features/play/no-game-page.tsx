import { SatelliteDish } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button';
import { MessagePage } from '../../components/message-page';

export default function NoGamePage(): ReactNode {
  return (
    <MessagePage
      icon={SatelliteDish}
      title="No game is connected"
      description={
        <>
          Your ship is ready, but this portal has nowhere to launch it yet. Its operator connects a
          game by setting <code className="text-primary">GAME_URL</code> to the game's address.
        </>
      }
    >
      <ButtonLink href="/" variant="primary">
        Back to home
      </ButtonLink>
    </MessagePage>
  );
}
