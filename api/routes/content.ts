import type { Routes } from '../route';

export const contentRoutes: Routes = () => {};
