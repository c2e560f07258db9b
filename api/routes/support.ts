import type { Routes } from '../route';

export const supportRoutes: Routes = () => {};
