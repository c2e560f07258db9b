import { statSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { prepared } from '#prisma/sqlite';
import { perContext, type Context } from '#core/kernel/context';
import { SECOND_MS, startOfUtcHour } from '#core/kernel/model/time';
import { untilCommit } from '#core/kernel/until-commit';
import { isAsWritten } from './checksum';
import { Snapshot } from './snapshot';

interface Publication {
  id: string;
  takenAt: number;
  checksum: string | null;
}

/** Newest first. */
const published = untilCommit(({ db }) =>
  prepared<Publication>(
    db.sql,
    'SELECT id, takenAt, checksum FROM RankingSnapshot ORDER BY sequence DESC',
  ).all(),
);

/**
 * The snapshot files under `DATA_DIR/rankings`, and which of them the database has published. A
 * damaged file counts as missing, so the next look at the schedule replaces it.
 */
class SnapshotStore {
  /** Runs one job at a time, so that `prune` never meets a file that is still being written. */
  readonly exclusively = pLimit(1);

  readonly #open = new Map<string, Snapshot>();
  /** By id, a file's change time when it was last found whole. */
  readonly #wholeAtMs = new Map<string, number>();
  #lastLook: { id: string; second: number } | undefined;
  readonly #damaged = new Set<string>();
  readonly #folder: string;

  constructor(private readonly ctx: Context) {
    this.#folder = join(ctx.settings.dataDir, 'rankings');
  }

  isEmpty(): boolean {
    return published(this.ctx).length === 0;
  }

  current(): Snapshot | undefined {
    return this.#load(published(this.ctx)[0]);
  }

  get(id: string): Snapshot | undefined {
    return this.#load(published(this.ctx).find((publication) => publication.id === id));
  }

  /** The last snapshot of an hour before that of `time`. */
  baselineFor(time: Date): Snapshot | undefined {
    const hourMs = startOfUtcHour(time).getTime();
    return this.#load(published(this.ctx).find(({ takenAt }) => takenAt < hourMs));
  }

  async newFile(id: string): Promise<string> {
    await mkdir(this.#folder, { recursive: true });
    return this.#fileOf(id);
  }

  /** Spares the main thread the checksum of a file that has only just been written. */
  markWhole(id: string): void {
    this.#wholeAtMs.set(id, statSync(this.#fileOf(id)).ctimeMs);
  }

  /** Deletes the files that are not published: replaced ones, and those that a crash left behind. */
  async prune(): Promise<void> {
    const kept = new Set(published(this.ctx).map(({ id }) => this.#fileOf(id)));
    const current = this.current();
    for (const snapshot of this.#open.values()) {
      if (snapshot !== current) snapshot.freeCache();
      if (kept.has(snapshot.file)) continue;
      snapshot.close();
      this.#open.delete(snapshot.id);
      this.#wholeAtMs.delete(snapshot.id);
    }
    const files = (await readdir(this.#folder)).map((name) => join(this.#folder, name));
    await Promise.all(
      files.filter((file) => !kept.has(file)).map((file) => rm(file, { force: true })),
    );
  }

  close(): Promise<void> {
    return this.exclusively(() => this.#open.forEach((snapshot) => snapshot.close()));
  }

  #fileOf(id: string): string {
    return join(this.#folder, `${id}.db`);
  }

  /** Reads the whole file only if something has touched it since the last time. */
  #isWhole({ id, checksum }: Publication): boolean {
    if (this.#damaged.has(id)) return false;
    const file = this.#fileOf(id);
    try {
      const { ctimeMs } = statSync(file);
      if (ctimeMs !== this.#wholeAtMs.get(id) && !isAsWritten(file, checksum))
        throw new Error(`${file} is not as it was written`);
      this.#wholeAtMs.set(id, ctimeMs);
      return true;
    } catch (err) {
      this.ctx.log.warn({ err }, 'A ranking file is missing or damaged, and has been dropped');
      this.#damaged.add(id);
      return false;
    }
  }

  /** A look at the file for every request would take a tenth of a board page's time. */
  #wasWholeThisSecond(publication: Publication): boolean {
    const { id } = publication;
    const second = Math.floor(this.ctx.clock.now().getTime() / SECOND_MS);
    if (this.#lastLook?.id === id && this.#lastLook.second === second)
      return !this.#damaged.has(id);
    this.#lastLook = { id, second };
    return this.#isWhole(publication);
  }

  #load(publication: Publication | undefined): Snapshot | undefined {
    if (!publication || !this.#wasWholeThisSecond(publication)) return undefined;
    const { id, takenAt } = publication;
    const isDamaged = (): boolean => {
      // A failing disk spoils a file without touching its change time.
      this.#wholeAtMs.delete(id);
      return !this.#isWhole(publication);
    };
    try {
      const snapshot =
        this.#open.get(id) ??
        new Snapshot(this.ctx, id, new Date(takenAt), this.#fileOf(id), isDamaged);
      this.#open.set(id, snapshot);
      return snapshot;
    } catch {
      // It has the layout of another version. The hour has no ranking then, and gets a new one.
      return undefined;
    }
  }
}

export const snapshotsOf = perContext((ctx) => new SnapshotStore(ctx));
