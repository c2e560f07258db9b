import type { Routes } from '../route';

export const newsRoutes: Routes = () => {};
