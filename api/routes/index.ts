import type { Routes } from '../route';
import { authRoutes } from './auth';
import { gameRoutes } from './game';
import { leaderboardRoutes } from './leaderboard';
import { playRoutes } from './play';
import { siteRoutes } from './site';
import { verificationRoutes } from './verification';

export const ROUTES: Routes[] = [
  siteRoutes,
  authRoutes,
  verificationRoutes,
  playRoutes,
  leaderboardRoutes,
  gameRoutes,
];
