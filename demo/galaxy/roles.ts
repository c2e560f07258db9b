import { createStandardRoles } from '#core/roles/map-role';
import { actorOf, type Galaxy } from './galaxy';

/** The bot hands the roles out once the demo runs, which the admin's page shows as it happens. */
export async function mapRoles({ ctx, admin }: Galaxy): Promise<void> {
  await createStandardRoles(ctx, actorOf(admin));
}
