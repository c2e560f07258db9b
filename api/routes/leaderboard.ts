import { BOARD_KEYS } from '#core/kernel/tables/boards';
import { rankAndRaiseFlags } from '#core/operations/flags/raise-flags';
import {
  readBoardAsJson,
  readCompanyStandings,
  readHallOfFame,
  readNeighbours,
  searchBoard,
} from '#core/progress/ranking/boards';
import {
  boardEndpoint,
  GET_COMPANY_STANDINGS,
  GET_HALL_OF_FAME,
  GET_NEIGHBOURS,
  GET_RANK_INFO,
  RUN_RANKING,
  SEARCH_BOARD,
} from '#core/progress/ranking/model/endpoints';
import { MORE_MATCHES_HEADER, SNAPSHOT_HEADER } from '#core/progress/ranking/model/schemas';
import { getPilotRank } from '#core/progress/ranking/standing';
import { route, sendJsonText, success } from '../route';

export const leaderboardRoutes = [
  ...BOARD_KEYS.map((board) =>
    route(boardEndpoint(board), (ctx, { query }, reply) => {
      const { rows, snapshot } = readBoardAsJson(ctx, board, query);
      if (snapshot) reply.header(SNAPSHOT_HEADER, snapshot.id);
      return sendJsonText(reply, rows);
    }),
  ),

  route(SEARCH_BOARD, async (ctx, { params, query: { name, ...filter } }, reply) => {
    const { rows, hasMore } = searchBoard(ctx, { ...params, ...filter }, name);
    reply.header(MORE_MATCHES_HEADER, String(hasMore));
    return rows;
  }),

  route(GET_NEIGHBOURS, (ctx, { actor, params, query }) =>
    readNeighbours(ctx, actor.userId, { ...params, ...query }),
  ),

  route(GET_COMPANY_STANDINGS, async (ctx) => readCompanyStandings(ctx)),

  route(GET_HALL_OF_FAME, (ctx, { actor }) => readHallOfFame(ctx, actor.userId)),

  route(GET_RANK_INFO, (ctx, { actor }) => getPilotRank(ctx, actor)),

  route(RUN_RANKING, async (ctx, { actor }) =>
    success(await rankAndRaiseFlags(ctx, actor), 'The ranking is up to date.'),
  ),
];
