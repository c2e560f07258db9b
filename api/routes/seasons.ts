import type { Routes } from '../route';

export const seasonRoutes: Routes = () => {};
