import type { Routes } from '../route';

export const titleRoutes: Routes = () => {};
