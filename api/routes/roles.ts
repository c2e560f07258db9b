import type { Routes } from '../route';

export const roleRoutes: Routes = () => {};
