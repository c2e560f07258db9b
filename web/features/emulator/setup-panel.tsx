import { Cable } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge';
import { CopyableCode } from '../../components/copy-button';
import { Panel } from '../../components/panel';

const STEPS = [
  [
    "Back up the emulator's database, and put its address in .env.",
    'EMULATOR_DB_URL=mysql://user:password@127.0.0.1:3306/server',
  ],
  [
    'Import everyone. Without --yes, this only says what it would change.',
    'starport emulator setup --yes',
  ],
  [
    "Connect Play Now to the CMS's folder. Set the GAME_URL that this prints, and restart Starport.",
    'starport emulator handover /var/www/html',
  ],
] as const;

export function SetupPanel(): ReactNode {
  return (
    <Panel title="Set up the link" icon={Cable} actions={<Badge>Off</Badge>}>
      <p>
        If your game is the DarkOrbit 10.0 emulator, Starport can take the place of its old portal.
        Accounts, clans, ranks, bans and rewards then reach the game, and totals and kills come
        back. A game that calls the game API needs no link.
      </p>
      <ol className="flex list-decimal flex-col gap-3 pl-5 text-sm">
        {STEPS.map(([text, code], index) => (
          <li key={code} className="space-y-1.5">
            <p>{text}</p>
            <CopyableCode text={code} label={`Copy step ${index + 1}`} />
          </li>
        ))}
      </ol>
      <p className="text-sm text-muted">
        <code>docs/emulator.md</code> has the details, and <code>docs/emulator-cms.md</code> the
        CMS's pages that you must switch off.
      </p>
    </Panel>
  );
}
