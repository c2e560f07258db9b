import { prepared } from '#prisma/sqlite';
import { perContext, type Context } from './context';

const lastSeen = perContext(() => ({ version: undefined as number | undefined }));

/**
 * Changes with every commit, by whichever process. SQLite is asked again for every event, such as a
 * request or the writer's answer, so the number shows every commit from before that event.
 */
export function dataVersion(ctx: Context): number {
  const seen = lastSeen(ctx);
  if (seen.version === undefined) {
    seen.version = Number(prepared(ctx.db.sql, 'PRAGMA data_version').pluck().get());
    process.nextTick(() => (seen.version = undefined));
  }
  return seen.version;
}

/** For what every request reads: keeps it until anything is written, and so is never out of date. */
export function untilCommit<Value>(read: (ctx: Context) => Value): (ctx: Context) => Value {
  const memoryOf = perContext((): { kept?: { version: number; value: Value } } => ({}));
  return (ctx) => {
    const [memory, version] = [memoryOf(ctx), dataVersion(ctx)];
    if (memory.kept?.version !== version) memory.kept = { version, value: read(ctx) };
    return memory.kept.value;
  };
}
