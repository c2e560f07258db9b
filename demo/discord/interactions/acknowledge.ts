import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import { z } from 'zod';
import { found, invalidForm, notFound, parseForm, refusal } from '../errors';
import { choices } from '../limits/fields';
import { messageBody } from '../limits/message';
import { modal } from '../limits/modal';
import type { Uploads } from '../messages/files';
import { editMessage } from '../messages/store';
import type { Interaction, Message } from '../model';
import type { State } from '../state';
import { postAnswer } from './answers';

const REPLIES = [
  Callback.ChannelMessageWithSource,
  Callback.DeferredChannelMessageWithSource,
] as const;
const UPDATES = [Callback.UpdateMessage, Callback.DeferredMessageUpdate] as const;
const DEFERRALS = [Callback.DeferredChannelMessageWithSource, Callback.DeferredMessageUpdate];

const callbackForm = z.discriminatedUnion('type', [
  z.object({ type: z.literal([...REPLIES, ...UPDATES]), data: messageBody.default({}) }),
  z.object({ type: z.literal(Callback.Modal), data: modal }),
  z.object({
    type: z.literal(Callback.ApplicationCommandAutocompleteResult),
    data: z.object({ choices }),
  }),
]);

type CallbackForm = z.infer<typeof callbackForm>;

/** Takes an interaction's one callback. A refused one leaves it open for another try. */
export function acknowledge(
  state: State,
  interaction: Interaction,
  body: unknown,
  uploads: Uploads,
): void {
  if (interaction.type) {
    const code = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
    throw refusal(400, code, 'Interaction has already been acknowledged.');
  }
  const ackMs = performance.now() - interaction.startedAtMs;
  if (ackMs > state.settings.ackMs) throw notFound('Interaction');
  const form = parseForm(callbackForm, body);
  const allowed = allowedCallbacks(interaction);
  if (!allowed.includes(form.type)) {
    throw invalidForm([{ path: ['type'], message: `Value must be one of ${allowed.join(', ')}` }]);
  }
  Object.assign(interaction, carryOut(state, interaction, form, uploads));
  interaction.message = interaction.original;
  interaction.type = form.type;
  interaction.ackMs = Math.round(ackMs);
  interaction.done = !DEFERRALS.includes(form.type);
}

function allowedCallbacks({ kind, source }: Interaction): Callback[] {
  if (kind === InteractionType.ApplicationCommandAutocomplete)
    return [Callback.ApplicationCommandAutocompleteResult];
  return [
    ...REPLIES,
    ...(source ? UPDATES : []),
    ...(kind === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

function carryOut(
  state: State,
  interaction: Interaction,
  form: CallbackForm,
  uploads: Uploads,
): Partial<Interaction> {
  switch (form.type) {
    case Callback.ChannelMessageWithSource:
      return { original: postAnswer(state, interaction, { body: form.data, uploads }) };
    case Callback.DeferredChannelMessageWithSource:
      return {
        original: postAnswer(
          state,
          interaction,
          { body: form.data, uploads },
          MessageFlags.Loading,
        ),
      };
    case Callback.UpdateMessage:
      return {
        original: editMessage(state, requireSource(state, interaction), {
          body: form.data,
          uploads,
        }),
      };
    case Callback.DeferredMessageUpdate:
      return { original: interaction.source };
    case Callback.Modal:
      return { modal: form.data };
    case Callback.ApplicationCommandAutocompleteResult:
      return { choices: form.data.choices };
  }
}

function requireSource(state: State, { source }: Interaction): Message {
  return found('Message', source && state.messages.get(source.id));
}
