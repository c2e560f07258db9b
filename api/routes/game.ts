import * as z from 'zod';
import { exchangeTicket } from '#core/links/emulator/play/play-now';
import { listChangedPilots } from '#core/progress/changed-pilots/list-changed-pilots';
import { LIST_CHANGED_PILOTS } from '#core/progress/changed-pilots/model/endpoints';
import { acknowledgeDeliveries, listDeliveries } from '#core/progress/deliveries/deliveries';
import { ACKNOWLEDGE_DELIVERIES, LIST_DELIVERIES } from '#core/progress/deliveries/model/endpoints';
import { REPORT_KILLS } from '#core/progress/kills/model/endpoints';
import { reportKills } from '#core/progress/kills/report-kills';
import { REDEEM_PLAY_TICKET } from '#core/progress/play/model/endpoints';
import { REPORT_PROGRESS } from '#core/progress/totals/model/endpoints';
import { reportProgress } from '#core/progress/totals/report-progress';
import { route, success } from '../route';

/** Compiled, it checks a report in a fifth of the time. */
const progressReport = z.compile(REPORT_PROGRESS.body);

export const gameRoutes = [
  route(REPORT_PROGRESS, async (ctx, { body }) => success(await reportProgress(ctx, body)), {
    body: () => progressReport,
    isResumable: true,
  }),

  route(REPORT_KILLS, async (ctx, { body }) => success(await reportKills(ctx, body))),

  route(REDEEM_PLAY_TICKET, async (ctx, { body }) =>
    success(await exchangeTicket(ctx, body.ticket)),
  ),

  route(LIST_DELIVERIES, async (ctx, { query }) => success(await listDeliveries(ctx, query))),

  route(ACKNOWLEDGE_DELIVERIES, async (ctx, { body }) =>
    success({ acknowledged: await acknowledgeDeliveries(ctx, body.ids) }),
  ),

  route(LIST_CHANGED_PILOTS, async (ctx, { query }) =>
    success(await listChangedPilots(ctx, query)),
  ),
];
