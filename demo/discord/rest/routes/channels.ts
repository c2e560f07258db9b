import {
  GatewayIntentBits,
  PermissionFlagsBits as Permission,
  RESTJSONErrorCodes as Code,
  type APIMessage,
} from 'discord.js';
import { z } from 'zod';
import { isIntentAllowed } from '../../application';
import { missingAccess, notFound, parseForm, refusal } from '../../errors';
import { botCan } from '../../guild/permissions';
import { compareIds } from '../../ids';
import { snowflake } from '../../limits/fields';
import { messageBody } from '../../limits/message';
import { apiMessage, readByBot } from '../../messages/delivery';
import { permissionsToShow, sendAsBot } from '../../messages/send';
import { deleteMessage, editMessage, historyOf } from '../../messages/store';
import type { Channel, Message } from '../../model';
import type { State } from '../../state';
import { requireChannel, requirePermissions } from '../access';
import { botRoute } from '../route';

const MESSAGES = '/channels/:channelId/messages';
const MESSAGE = '/channels/:channelId/messages/:messageId';

const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.optional(),
  after: snowflake.optional(),
});

export const channelRoutes = [
  botRoute('GET', '/channels/:channelId', (state, { channelId }) =>
    requireChannel(state, channelId),
  ),

  botRoute('POST', MESSAGES, (state, { channelId }, { body, uploads }) => {
    const channel = requireChannel(state, channelId);
    const draft = { body: parseForm(messageBody, body), uploads };
    requirePermissions(state, Permission.SendMessages | permissionsToShow(draft), channel);
    return apiMessage(sendAsBot(state, channel, draft));
  }),

  botRoute('GET', MESSAGES, (state, { channelId }, { query }) => {
    const channel = requireChannel(state, channelId);
    const { limit, before, after } = parseForm(historyQuery, query);
    // Discord answers a missing Read Message History with an empty list, not with an error.
    if (!botCan(state, Permission.ReadMessageHistory, channel)) return [];
    const matching = historyOf(state, channel).filter(
      ({ id, visibleTo }) =>
        !visibleTo &&
        (!before || compareIds(id, before) < 0) &&
        (!after || compareIds(id, after) > 0),
    );
    const page = after ? matching.slice(0, limit) : matching.slice(-limit);
    return page.reverse().map((message) => read(state, message));
  }),

  botRoute('GET', MESSAGE, (state, { channelId, messageId }) => {
    const channel = requireChannel(state, channelId);
    if (!botCan(state, Permission.ReadMessageHistory, channel)) throw missingAccess();
    return read(state, requireMessage(state, channel, messageId));
  }),

  botRoute('PATCH', MESSAGE, (state, { channelId, messageId }, { body, uploads }) => {
    const channel = requireChannel(state, channelId);
    const message = requireMessage(state, channel, messageId);
    if (message.author.id !== state.botId) {
      throw refusal(
        403,
        Code.CannotEditMessageAuthoredByAnotherUser,
        'Cannot edit a message authored by another user',
      );
    }
    const draft = { body: parseForm(messageBody, body), uploads };
    requirePermissions(state, permissionsToShow(draft), channel);
    return apiMessage(editMessage(state, message, draft));
  }),

  botRoute('DELETE', MESSAGE, (state, { channelId, messageId }) => {
    const channel = requireChannel(state, channelId);
    const message = requireMessage(state, channel, messageId);
    if (message.author.id !== state.botId)
      requirePermissions(state, Permission.ManageMessages, channel);
    deleteMessage(state, message);
  }),
];

/** An ephemeral message can be reached only through its interaction. */
function requireMessage(state: State, channel: Channel, id: string): Message {
  const message = state.messages.get(id);
  if (message?.channel_id !== channel.id || message.visibleTo) throw notFound('Message');
  return message;
}

function read(state: State, message: Message): APIMessage {
  return readByBot(state, message, isIntentAllowed(state, GatewayIntentBits.MessageContent));
}
