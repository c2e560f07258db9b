import type { LaunchedPilot } from '#core/game/model/tickets';
import type { Totals } from '#core/game/model/totals';
import { formatWhole } from '#core/model/format';
import { escapeHtml } from '#core/model/html';

const STYLE = `
  body { margin: 0; min-height: 100vh; display: grid; place-content: center; padding: 0 1.5rem;
    background: radial-gradient(circle at 50% 30%, #14264a, #070b16 70%); color: #dbe7ff;
    font: 1.05rem/1.6 system-ui, sans-serif; text-align: center }
  h1 { color: #38d5ff } small { color: #ffc24b; letter-spacing: .2em; text-transform: uppercase }
  ul { padding: 0; list-style: none } b { color: #4ade80 }`;

const GAINS = {
  experience: 'experience',
  honor: 'honor',
  pveKills: 'aliens destroyed',
  credits: 'credits',
} as const;

function page(heading: string, body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Simulated game</title><link rel="icon" href="data:,"><style>${STYLE}</style>
    <main><small>Simulated game</small><h1>${escapeHtml(heading)}</h1>${body}</main></html>`;
}

export function sortiePage(pilot: LaunchedPilot, totals: Totals): string {
  const gains = (Object.keys(GAINS) as (keyof typeof GAINS)[]).map(
    (key) => `<li><b>+${formatWhole(totals[key] - pilot[key])}</b> ${GAINS[key]}</li>`,
  );
  return page(
    `Welcome aboard, ${pilot.username}`,
    `<p>Your ticket was accepted, and you flew a sortie for ${pilot.company}.</p><ul>${gains.join('')}</ul>
     <p>The portal has your new totals. The boards show them after the next ranking.</p>`,
  );
}

export function refusalPage(cause: string): string {
  return page(
    'No launch',
    `<p>${escapeHtml(cause)}</p><p>Press Play Now in the portal for a new ticket.</p>`,
  );
}
