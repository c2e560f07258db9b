import type { Context } from '#core/context';
import { runWorker } from '#core/run-worker';
import type { GameClans } from './model/game';

/** Every member of every clan is too much to read on the main thread. */
export function readGameClans({ db }: Context): Promise<GameClans> {
  return runWorker(import.meta.url, 'game-clans', db.file);
}
