import type { Routes } from '../route';

export const oauthRoutes: Routes = () => {};
