import { container } from '@sapphire/framework';
import {
  MessageFlags,
  RESTJSONErrorCodes,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type Message,
  type RepliableInteraction,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { hasCode } from './discord-errors';
import { MAX_CHOICES, MAX_LENGTH, type Reply } from './render/embed';
import { finishMessage } from './render/finish';
import { clip } from './render/text';

type ControlInteraction = ButtonInteraction | StringSelectMenuInteraction;

/** Discord allows 3 seconds for a first answer, the trip there included. */
const PATIENCE_MS = 1200;

/** Resolves to the reply if it is ready in time, and to undefined if the answer has to be deferred. */
async function ifReadyInTime(reply: Promise<Reply>): Promise<Reply | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const patience = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
  });
  return Promise.race([reply, patience]).finally(() => clearTimeout(timer));
}

/** Answers in one call when `work` is quick, and shows "thinking" meanwhile when it is not. */
export async function respond(
  interaction: RepliableInteraction,
  audience: 'public' | 'private',
  work: () => Promise<Reply>,
): Promise<void> {
  const flags = audience === 'private' ? MessageFlags.Ephemeral : undefined;
  const reply = work().then((parts) => finishMessage(container.ctx, parts));
  const ready = await ifReadyInTime(reply);
  if (ready) {
    await interaction.reply({ ...ready, flags });
  } else {
    await interaction.deferReply({ flags });
    await interaction.editReply(await reply);
  }
}

/** Like `respond`, but replaces the whole message that the button or menu came from. */
export async function update(
  interaction: ControlInteraction,
  work: () => Promise<Reply>,
): Promise<void> {
  const reply = work().then((parts) =>
    finishMessage(container.ctx, { content: '', embeds: [], components: [], ...parts }),
  );
  const ready = await ifReadyInTime(reply);
  if (ready) {
    await interaction.update(ready);
  } else {
    await interaction.deferUpdate();
    await interaction.editReply(await reply);
  }
}

/** Turns the page for whoever asked for the message, and gives anyone else a private copy. */
export function turnPage(
  interaction: ControlInteraction,
  work: () => Promise<Reply>,
): Promise<void> {
  const askerId = interaction.message.interactionMetadata?.user.id ?? interaction.user.id;
  const mayRepaint =
    askerId === interaction.user.id || interaction.message.flags.has(MessageFlags.Ephemeral);
  return mayRepaint ? update(interaction, work) : respond(interaction, 'private', work);
}

/** As a reply, or as a plain message in a channel whose history the bot may not read. */
export async function answerMessage(message: Message, text: string): Promise<void> {
  const content = clip(text, MAX_LENGTH.content);
  try {
    await message.reply(content);
  } catch (error) {
    const hidden = hasCode(
      error,
      RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory,
    );
    if (!hidden || !message.channel.isSendable()) throw error;
    await message.channel.send(content);
  }
}

/** A command that was pasted or recalled sends the `name` for the `value`, so both have to be read. */
export interface Choice {
  name: string;
  value: string;
}

export async function suggest(
  interaction: AutocompleteInteraction,
  choices: readonly (string | Choice)[],
): Promise<void> {
  await interaction.respond(
    choices
      .slice(0, MAX_CHOICES)
      .map((choice) => (typeof choice === 'string' ? { name: choice, value: choice } : choice))
      .map(({ name, value }) => ({ name: clip(name, MAX_LENGTH.choice), value })),
  );
}
