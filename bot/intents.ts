import { ApplicationFlags, type APIApplication } from 'discord.js';

export interface PrivilegedIntents {
  messageContent: boolean;
  members: boolean;
}

/** Which are switched on in the developer portal. Asking for one that is off makes the login fail. */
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
