import type { Place } from '../discord/acting/stage';
import type { Interaction, Message } from '../discord/model';
import { optionValues } from './commands';
import { modalView } from './controls';
import type { Action } from './actions';
import type { Outcome } from './protocol';
import { messagesAt, type Room } from './room';

/** A little over Discord's deadline for the first answer. */
const PATIENCE_MS = 3500;

function present<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`That ${what} is gone.`);
  return value;
}

/** Does in the loopback Discord what the visitor did on the page. Messages reach it with the next view. */
export async function act(room: Room, place: Place, action: Action): Promise<Outcome> {
  const { discord, openModals } = room;
  const where = { ...place, until: 'ack', waitMs: PATIENCE_MS } as const;
  const messageWith = (id: string): Message =>
    present(
      messagesAt(room, place).find((message) => message.id === id),
      'message',
    );

  function outcomeOf(interaction: Interaction): Outcome {
    if (!interaction.modal) return {};
    openModals.set(interaction.id, interaction);
    return { modal: modalView(interaction.id, interaction.modal) };
  }

  switch (action.kind) {
    case 'say':
      discord.say(action.text, where);
      return {};
    case 'dismiss': {
      const message = messageWith(action.messageId);
      if (message.visibleTo) discord.deleteMessage(message);
      return {};
    }
    case 'suggest': {
      const values = optionValues(discord, action.path, action.options, action.focused);
      const choices = await discord.autocomplete(action.path, action.focused, values, where);
      return { choices: choices.map(({ name, value }) => ({ name, value: String(value) })) };
    }
    case 'command': {
      const values = optionValues(discord, action.path, action.options);
      return outcomeOf(await discord.slash(action.path, values, where));
    }
    case 'user-command': {
      const target = present(discord.users.get(action.targetId), 'member');
      return outcomeOf(await discord.userCommand(action.name, target, where));
    }
    case 'press':
      return outcomeOf(await discord.button(messageWith(action.messageId), action.id, where));
    case 'choose':
      return outcomeOf(
        await discord.select(messageWith(action.messageId), action.id, action.values, where),
      );
    case 'submit': {
      const opened = present(openModals.get(action.modalId), 'form');
      return outcomeOf(await discord.modal(opened, action.values, where));
    }
  }
}
