import { InteractionType, MessageFlags, MessageType } from 'discord.js';
import { apiUser, requireUser } from '../guild/users';
import { editMessage, postMessage, type Draft } from '../messages/store';
import { NO_FLAGS, type Interaction, type Message } from '../model';
import type { State } from '../state';

export function postAnswer(
  state: State,
  interaction: Interaction,
  draft: Draft,
  extraFlags = NO_FLAGS,
): Message {
  const { user, channel, command, kind } = interaction;
  const flags = (draft.body.flags ?? NO_FLAGS) | extraFlags;
  return postMessage(state, channel, apiUser(requireUser(state, state.botId)), draft, {
    flags,
    type:
      kind === InteractionType.ApplicationCommand
        ? MessageType.ChatInputCommand
        : MessageType.Reply,
    webhook_id: state.botId,
    application_id: state.botId,
    interaction_metadata: {
      id: interaction.id,
      type: InteractionType.ApplicationCommand,
      user: apiUser(user),
      authorizing_integration_owners: {},
    },
    visibleTo: flags & MessageFlags.Ephemeral ? user.id : null,
    cause: command === null ? null : { command, userId: user.id },
  });
}

export function editAnswer(
  state: State,
  interaction: Interaction,
  message: Message,
  draft: Draft,
): Message {
  editMessage(state, message, draft);
  interaction.done = true;
  return message;
}

export function followUp(state: State, interaction: Interaction, draft: Draft): Message {
  const original = interaction.original && state.messages.get(interaction.original.id);
  // While a deferred reply is still loading, a follow-up fills it in and takes its visibility.
  if (original && original.flags & MessageFlags.Loading)
    return editAnswer(state, interaction, original, draft);

  const message = postAnswer(state, interaction, draft);
  interaction.followUps.push(message);
  const isAnswered =
    interaction.done && interaction.message && state.messages.has(interaction.message.id);
  if (!isAnswered) interaction.message = message;
  interaction.done = true;
  return message;
}
