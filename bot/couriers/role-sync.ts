import { RESTJSONErrorCodes, Routes, type APIGuildMember } from 'discord.js';
import type { Context } from '#core/context';
import { courier, Undeliverable, type Courier } from '#core/outbox/message';
import { ROLE_SYNC } from '#core/roles/role-sync';
import { wantedRoles } from '#core/roles/wanted-roles';
import { asDeliveryError, FORBIDDEN, hasCode } from '../discord-errors';
import type { DiscordRest } from '../rest';

export function roleSyncCourier(ctx: Context, rest: DiscordRest, guildId: string): Courier {
  return courier(ROLE_SYNC, async ({ subject: discordId }) => {
    const wanted = await wantedRoles(ctx, discordId);
    if (wanted.size === 0) return;
    try {
      const member = await rest.get<APIGuildMember>(Routes.guildMember(guildId, discordId));
      for (const [roleId, shouldHold] of wanted) {
        if (member.roles.includes(roleId) === shouldHold) continue;
        await rest.call(
          shouldHold ? 'put' : 'delete',
          Routes.guildMemberRole(guildId, discordId, roleId),
        );
      }
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMember)) return;
      if (hasCode(error, RESTJSONErrorCodes.UnknownRole)) {
        throw new Undeliverable('The role in DISCORD_VERIFIED_ROLE_ID does not exist.');
      }
      if (hasCode(error, ...FORBIDDEN)) {
        throw new Undeliverable(
          'The bot may not give the verified role. Allow it Manage Roles, and drag its own role above that one.',
        );
      }
      throw asDeliveryError(error);
    }
  });
}
