import type { Routes } from '../route';

export const diplomacyRoutes: Routes = () => {};
