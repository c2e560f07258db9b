import type { Routes } from '../route';

export const recoveryRoutes: Routes = () => {};
