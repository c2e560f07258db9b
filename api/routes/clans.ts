import type { Routes } from '../route';

export const clanRoutes: Routes = () => {};
