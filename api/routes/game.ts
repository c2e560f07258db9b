import { progressReceiptSchema, progressReportSchema } from '#core/game/model/progress';
import { launchedPilotSchema, ticketRedemptionSchema } from '#core/game/model/tickets';
import { redeemPlayTicket } from '#core/game/play';
import { reportProgress } from '#core/game/report-progress';
import { successSchema } from '#core/model/envelope';
import { success, type Routes } from '../route';

export const gameRoutes: Routes = (api, ctx) => {
  api.post('/game/progress', {
    config: { access: 'game' },
    schema: {
      summary: "Report pilots' absolute totals",
      body: progressReportSchema,
      response: { 200: successSchema(progressReceiptSchema) },
    },
    handler: async ({ body }) => success(await reportProgress(ctx, body)),
  });

  api.post('/game/tickets/redeem', {
    config: { access: 'game' },
    schema: {
      summary: 'Trade a Play Now ticket for its pilot',
      body: ticketRedemptionSchema,
      response: { 200: successSchema(launchedPilotSchema) },
    },
    handler: async ({ body }) => success(await redeemPlayTicket(ctx, body.ticket)),
  });
};
