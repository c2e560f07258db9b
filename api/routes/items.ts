import type { Routes } from '../route';

export const itemRoutes: Routes = () => {};
