import { ExternalLink, FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';

export function Banner({
  portalUrl,
  isCutOff,
}: {
  portalUrl?: string;
  isCutOff: boolean;
}): ReactNode {
  return (
    <header className="flex items-center gap-2.5 border-b border-accent/30 bg-accent/10 px-3 py-2 text-sm sm:px-4">
      <FlaskConical className="size-4 shrink-0 text-accent" />
      <h1 className="shrink-0 hud-label text-accent">Simulated Discord</h1>
      {isCutOff ? (
        <p role="alert" className="grow text-error">
          The demo has stopped.
        </p>
      ) : (
        <p className="grow text-muted max-sm:sr-only">
          The bot is the real one. The server is a stand-in, and nothing leaves this computer.
        </p>
      )}
      {portalUrl && !isCutOff && (
        <a
          href={portalUrl}
          target="_blank"
          className="ml-auto flex shrink-0 link items-center gap-1.5 link-primary link-hover"
        >
          Open the portal
          <ExternalLink className="size-3.5" />
        </a>
      )}
    </header>
  );
}
