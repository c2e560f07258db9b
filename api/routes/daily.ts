import type { Routes } from '../route';

export const dailyRoutes: Routes = () => {};
