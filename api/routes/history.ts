import type { Routes } from '../route';

export const historyRoutes: Routes = () => {};
