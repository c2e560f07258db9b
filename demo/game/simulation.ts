import { MAX_PILOTS_PER_REPORT } from '#core/game/model/progress';
import type { LaunchedPilot } from '#core/game/model/tickets';
import type { Totals } from '#core/game/model/totals';
import { after, HOUR_MS } from '#core/model/time';
import { totalsAt, type Career } from '../galaxy/career';
import type { PortalClient } from './portal-client';

const SORTIE_MS = 6 * HOUR_MS;

/** A game without a screen. It owns the pilots' totals, and reports them as a real game would. */
export class Simulation {
  constructor(
    private readonly portal: PortalClient,
    private readonly careers: Map<string, Career>,
  ) {}

  /** Lets a pilot in on a Play Now ticket, and has them fly for a while. */
  async launch(ticket: string): Promise<{ pilot: LaunchedPilot; totals: Totals }> {
    const pilot = await this.portal.redeemTicket(ticket);
    const now = new Date();
    const known = this.careers.get(pilot.userId) ?? {
      startedAt: now,
      aliensPerDay: 200,
      aggression: 0.5,
      rhythm: 0,
    };
    const career = { ...known, startedAt: after(known.startedAt, -SORTIE_MS), retiredAt: null };
    this.careers.set(pilot.userId, career);

    await this.#report([[pilot.userId, career]], now);
    return { pilot, totals: totalsAt(career, now) };
  }

  /** Reports everyone who is still playing. */
  async tick(): Promise<void> {
    await this.#report(
      [...this.careers].filter(([, { retiredAt }]) => !retiredAt),
      new Date(),
    );
  }

  async #report(careers: [string, Career][], at: Date): Promise<void> {
    for (let start = 0; start < careers.length; start += MAX_PILOTS_PER_REPORT) {
      const batch = careers.slice(start, start + MAX_PILOTS_PER_REPORT);
      const pilots = batch.map(([userId, career]) => ({ userId, ...totalsAt(career, at) }));
      await this.portal.reportProgress({ at: at.toISOString(), pilots });
    }
  }
}
