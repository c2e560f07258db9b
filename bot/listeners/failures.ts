import { Events, UserError, type SapphireClient } from '@sapphire/framework';
import { SubcommandPluginEvents } from '@sapphire/plugin-subcommands';
import { MessageFlags, RESTJSONErrorCodes, type BaseInteraction, type Message } from 'discord.js';
import type { Context } from '#core/kernel/context';
import { explain, Refusal } from '#core/kernel/refusal';
import { hasCode } from '../discord-errors';
import { MAX_LENGTH, type Reply } from '../render/embed';
import { renderMessage } from '../render/message';
import { clip, plain } from '../render/text';
import { answerMessage } from '../respond';
import { waysOn } from '../ways-on';

async function tell(interaction: BaseInteraction, failure: Reply): Promise<unknown> {
  if (interaction.isAutocomplete()) return interaction.responded || interaction.respond([]);
  if (!interaction.isRepliable()) return undefined;

  const reply = { ...failure, flags: MessageFlags.Ephemeral } as const;
  if (!interaction.deferred && !interaction.replied) return interaction.reply(reply);
  if (interaction.ephemeral && !interaction.replied) return interaction.editReply(failure);
  // Who sees a deferred reply is fixed, so a public "thinking" has to make way for a private one.
  if (interaction.ephemeral === false && !interaction.replied) await interaction.deleteReply();
  return interaction.followUp(reply);
}

/** Sapphire leaves the user waiting after an error or a denial. This answers every one of them. */
export function answerFailures(
  client: SapphireClient,
  { log, settings, throttles }: Context,
): void {
  function logRefusal(error: unknown, discordId: string, command?: string): void {
    if (!(error instanceof Refusal || error instanceof UserError)) return;
    const reason = error instanceof Refusal ? error.reason.code : error.identifier;
    const entry = { command, reason, discordId };
    if (throttles.logEntries.allows(JSON.stringify(entry))) log.info(entry, 'Refused');
  }

  function describe(error: unknown): string {
    const text =
      error instanceof UserError ? plain(error.message) : renderMessage(explain(error, log).reason);
    return clip(text, MAX_LENGTH.content);
  }

  const giveUp = (err: unknown): void =>
    log.warn({ err }, 'Could not tell a Discord user about a failure');
  function onInteraction(error: unknown, { interaction }: { interaction: BaseInteraction }): void {
    logRefusal(
      error,
      interaction.user.id,
      interaction.isCommand() ? interaction.commandName : undefined,
    );
    if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction))
      log.warn('An answer reached Discord too late. It allows 3 seconds.');
    else tell(interaction, { content: describe(error), ...waysOn(settings, error) }).catch(giveUp);
  }
  function onMessage(error: unknown, { message }: { message: Message }): void {
    logRefusal(error, message.author.id);
    answerMessage(message, describe(error)).catch(giveUp);
  }

  client
    .on(Events.ChatInputCommandError, onInteraction)
    .on(Events.ChatInputCommandDenied, onInteraction)
    .on(Events.ContextMenuCommandError, onInteraction)
    .on(Events.ContextMenuCommandDenied, onInteraction)
    .on(Events.CommandAutocompleteInteractionError, onInteraction)
    .on(Events.InteractionHandlerError, onInteraction)
    .on(SubcommandPluginEvents.ChatInputSubcommandError, onInteraction)
    .on(SubcommandPluginEvents.ChatInputSubcommandDenied, onInteraction)
    .on(Events.MessageCommandError, onMessage)
    .on(Events.MessageCommandDenied, onMessage)
    .on(Events.ListenerError, (err) => log.error({ err }, 'A Discord listener failed'))
    .on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
}
