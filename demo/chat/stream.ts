import type { ServerResponse } from 'node:http';
import type { Place } from '../discord/acting/stage';
import { viewFrom, type Room } from './room';

/** Gathers a burst of changes, such as a role sync, into one view. */
const GATHER_MS = 80;

/** Sends the view as a server-sent event, now and whenever it changes. */
export function streamView(room: Room, place: Place, response: ServerResponse): void {
  let sent = '';
  let timer: NodeJS.Timeout | undefined;

  async function send(): Promise<void> {
    timer = undefined;
    const view = JSON.stringify(await viewFrom(room, place));
    if (view !== sent) response.write(`data: ${view}\n\n`);
    sent = view;
  }

  function sendAfter(delayMs: number): void {
    timer ??= setTimeout(() => void send().catch(() => response.end()), delayMs);
  }

  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
  const unsubscribe = room.discord.onChange(() => sendAfter(GATHER_MS));
  response.on('close', () => {
    unsubscribe();
    clearTimeout(timer);
  });
  sendAfter(0);
}
