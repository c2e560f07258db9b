import { lazy, type ComponentType } from 'react';
import type { Access } from './guard';

export interface PageRoute {
  path: string;
  title: string;
  access: Access;
  Page: ComponentType;
}

type LoadPage = () => Promise<{ default: ComponentType }>;

function route(access: Access, path: string, title: string, load: LoadPage): PageRoute {
  return { access, path, title, Page: lazy(load) };
}

/** The first match wins. A page is its file's default export, and loads when first shown. */
// prettier-ignore
export const ROUTES = [
  route('guest', '/', 'Welcome', () => import('../../features/landing/landing-page')),
  route('guest', '/login', 'Log in', () => import('../../features/landing/landing-page')),
  route('guest', '/register', 'Register', () => import('../../features/landing/landing-page')),
  route('unverified', '/verify', 'Verify', () => import('../../features/verification/verify-page')),
  route('anyone', '/link', 'Link Discord', () => import('../../features/verification/link-page')),
  route('nomad', '/choose-company', 'Choose your company', () => import('../../features/company/choose-company-page')),
  route('anyone', '/no-game', 'No game connected', () => import('../../features/play/no-game-page')),

  route('pilot', '/dashboard', 'Dashboard', () => import('../../features/dashboard/dashboard-page')),
  route('pilot', '/leaderboards', 'Leaderboards', () => import('../../features/leaderboards/leaderboards-page')),
  route('pilot', '/ranking', 'Rank', () => import('../../features/ranking/rank-page')),

  route('anyone', '*', 'Not Found', () => import('./not-found-page')),
];
