import type { Route } from '../route';
import { applicationRoutes } from './application';
import { channelRoutes } from './channels';
import { guildRoutes } from './guild';
import { interactionRoutes } from './interactions';
import { memberRoutes } from './members';
import { oauthRoutes } from './oauth';
import { userRoutes } from './users';

export const routes: Route[] = [
  ...applicationRoutes,
  ...channelRoutes,
  ...guildRoutes,
  ...interactionRoutes,
  ...memberRoutes,
  ...oauthRoutes,
  ...userRoutes,
];
