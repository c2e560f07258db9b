import type { Routes } from '../route';

export const mobRoutes: Routes = () => {};
