import { LEADERBOARD_HANDLERS } from '#bot/handlers/leaderboard';
import type { Pieces } from '#bot/pieces';
import { CompanyCommand } from './company';
import { LeaderboardCommand } from './leaderboard';
import { RankCommand } from './rank';
import { VerifyCommand } from './verify';

export const PIECES: Pieces = {
  commands: {
    verify: VerifyCommand,
    company: CompanyCommand,
    leaderboard: LeaderboardCommand,
    rank: RankCommand,
  },
  handlers: [...LEADERBOARD_HANDLERS],
};
