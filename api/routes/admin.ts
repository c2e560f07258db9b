import type { Routes } from '../route';

export const adminRoutes: Routes = () => {};
