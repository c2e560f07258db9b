import type { APIApplication, APIGatewayBotInfo } from 'discord.js';
import { applicationFlags } from '../../application';
import { missingAccess, parseForm } from '../../errors';
import { apiUser, requireUser } from '../../guild/users';
import { newId } from '../../ids';
import { commandList } from '../../limits/commands';
import type { Command } from '../../model';
import type { State } from '../../state';
import { isBotInGuild } from '../access';
import { botRoute } from '../route';

interface Scope {
  applicationId: string;
  guildId?: string;
}

const GLOBAL_COMMANDS = '/applications/:applicationId/commands';
const GUILD_COMMANDS = '/applications/:applicationId/guilds/:guildId/commands';

export const applicationRoutes = [
  botRoute('GET', '/gateway/bot', (state): APIGatewayBotInfo => ({
    url: state.gatewayUrl,
    shards: 1,
    session_start_limit: {
      total: 1000,
      remaining: 1000,
      reset_after: 86_400_000,
      max_concurrency: 1,
    },
  })),

  botRoute('GET', '/applications/@me', (state): Partial<APIApplication> => {
    const bot = apiUser(requireUser(state, state.botId));
    return {
      id: bot.id,
      name: bot.username,
      bot,
      icon: null,
      description: '',
      interactions_endpoint_url: state.endpointUrl,
      ...applicationFlags(state),
    };
  }),

  botRoute('GET', GLOBAL_COMMANDS, listCommands),
  botRoute('GET', GUILD_COMMANDS, listCommands),
  botRoute('PUT', GLOBAL_COMMANDS, (state, scope, { body }) =>
    overwriteCommands(state, scope, body),
  ),
  botRoute('PUT', GUILD_COMMANDS, (state, scope, { body }) =>
    overwriteCommands(state, scope, body),
  ),
];

function listCommands(state: State, { applicationId, guildId }: Scope): Command[] {
  if (applicationId !== state.botId || (guildId && !isBotInGuild(state, guildId)))
    throw missingAccess();
  return state.commands.get(guildId ?? 'global') ?? [];
}

/** A command keeps its id for as long as it keeps its name and type. */
function overwriteCommands(state: State, scope: Scope, body: unknown): Command[] {
  const old = listCommands(state, scope);
  const commands = parseForm(commandList, body).map((definition) => ({
    ...definition,
    id:
      old.find(({ name, type }) => name === definition.name && type === definition.type)?.id ??
      newId(),
    application_id: state.botId,
    guild_id: scope.guildId,
    version: newId(),
  }));
  state.commands.set(scope.guildId ?? 'global', commands);
  return commands;
}
