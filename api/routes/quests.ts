import type { Routes } from '../route';

export const questRoutes: Routes = () => {};
