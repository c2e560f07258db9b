import type { Routes } from '../route';

export const eventRoutes: Routes = () => {};
