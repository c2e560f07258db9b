import type { Routes } from '../route';

export const profileRoutes: Routes = () => {};
