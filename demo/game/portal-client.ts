import type * as z from 'zod';
import {
  progressReceiptSchema,
  type ProgressReceipt,
  type ProgressReport,
} from '#core/game/model/progress';
import { launchedPilotSchema, type LaunchedPilot } from '#core/game/model/tickets';
import { failureSchema, successSchema } from '#core/model/envelope';

/** The game API, as a game server sees it. */
export class PortalClient {
  constructor(
    private readonly portalUrl: string,
    private readonly apiKey: string,
  ) {}

  reportProgress(report: ProgressReport): Promise<ProgressReceipt> {
    return this.#call('progress', progressReceiptSchema, report);
  }

  redeemTicket(ticket: string): Promise<LaunchedPilot> {
    return this.#call('tickets/redeem', launchedPilotSchema, { ticket });
  }

  async #call<Data>(path: string, schema: z.ZodType<Data>, body?: object): Promise<Data> {
    const response = await fetch(`${this.portalUrl}/api/game/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${this.apiKey}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(failureSchema.parse(answer).message);
    return successSchema(schema).parse(answer).data;
  }
}
