import type { Routes } from '../route';

export const adminPilotRoutes: Routes = () => {};
