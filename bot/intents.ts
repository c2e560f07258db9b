import { ApplicationFlags, Routes, type APIApplication } from 'discord.js';
import type { DiscordRest } from './rest';

export interface PrivilegedIntents {
  messageContent: boolean;
  members: boolean;
}

export function intentsOf({ flags }: APIApplication): PrivilegedIntents {
  const has = (bits: number): boolean => (flags & bits) !== 0;
  return {
    messageContent: has(
      ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited,
    ),
    members: has(
      ApplicationFlags.GatewayGuildMembers | ApplicationFlags.GatewayGuildMembersLimited,
    ),
  };
}

/** Which are switched on in the developer portal. Asking for one that is off makes the login fail. */
export async function readPrivilegedIntents(rest: DiscordRest): Promise<PrivilegedIntents> {
  return intentsOf(await rest.get<APIApplication>(Routes.currentApplication()));
}
