import {
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
} from 'discord.js';
import { found, notFound, parseForm, refusal } from '../../errors';
import { acknowledge } from '../../interactions/acknowledge';
import { editAnswer, followUp } from '../../interactions/answers';
import { messageBody } from '../../limits/message';
import { apiMessage } from '../../messages/delivery';
import { deleteMessage } from '../../messages/store';
import type { Interaction, Message } from '../../model';
import type { State } from '../../state';
import { openRoute } from '../route';

const WEBHOOK_MESSAGE = '/webhooks/:applicationId/:token/messages/:messageId';

export const interactionRoutes = [
  openRoute(
    'POST',
    '/interactions/:id/:token/callback',
    (state, { id, token }, { body, uploads, query }) => {
      const interaction = state.interactionsByToken.get(token);
      if (interaction?.id !== id) throw notFound('Interaction');
      acknowledge(state, interaction, body, uploads);
      return query.with_response === 'true' ? callbackResponse(interaction) : undefined;
    },
  ),

  openRoute('POST', '/webhooks/:applicationId/:token', (state, params, { body, uploads }) => {
    const interaction = requireWebhook(state, params);
    return apiMessage(
      followUp(state, interaction, { body: parseForm(messageBody, body), uploads }),
    );
  }),

  openRoute('GET', WEBHOOK_MESSAGE, (state, params) =>
    apiMessage(requireAnswer(state, requireWebhook(state, params), params.messageId)),
  ),

  openRoute('PATCH', WEBHOOK_MESSAGE, (state, params, { body, uploads }) => {
    const interaction = requireWebhook(state, params);
    const message = requireAnswer(state, interaction, params.messageId);
    return apiMessage(
      editAnswer(state, interaction, message, { body: parseForm(messageBody, body), uploads }),
    );
  }),

  openRoute('DELETE', WEBHOOK_MESSAGE, (state, params) => {
    deleteMessage(state, requireAnswer(state, requireWebhook(state, params), params.messageId));
  }),
];

/** An interaction's webhook exists from its acknowledgement until its token expires. */
function requireWebhook(
  state: State,
  params: { applicationId: string; token: string },
): Interaction {
  const interaction = state.interactionsByToken.get(params.token);
  if (!interaction?.type || params.applicationId !== state.botId) throw notFound('Webhook');
  if (performance.now() - interaction.startedAtMs > state.settings.tokenMs) {
    throw refusal(401, RESTJSONErrorCodes.InvalidWebhookToken, 'Invalid Webhook Token');
  }
  return interaction;
}

function requireAnswer(state: State, { original, followUps }: Interaction, id: string): Message {
  const message =
    id === '@original' ? original : [original, ...followUps].find((one) => one?.id === id);
  return found('Message', message && state.messages.get(message.id));
}

function callbackResponse(
  interaction: Interaction,
): RESTPostAPIInteractionCallbackWithResponseResult {
  const { id, kind, type, original, ephemeral } = interaction;
  return {
    interaction: {
      id,
      type: kind,
      response_message_id: original?.id,
      response_message_loading: Boolean(original && original.flags & MessageFlags.Loading),
      response_message_ephemeral: ephemeral,
    },
    resource: type && { type, message: original && apiMessage(original) },
  };
}
