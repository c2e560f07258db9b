import {
  ComponentType,
  InteractionType,
  type APIMessageComponentInteractionData,
} from 'discord.js';
import { found } from '../errors';
import { recipientOf } from '../guild/channels';
import { requireUser } from '../guild/users';
import type { Control } from '../limits/components';
import type { Interaction, Message } from '../model';
import { interact, placeOf, type Stage, type Where } from './stage';

export async function pressButton(
  stage: Stage,
  message: Message,
  name: string,
  where: Where = {},
): Promise<Interaction> {
  const component_type = ComponentType.Button;
  const custom_id = requireControl(message, component_type, name);
  return useControl(stage, message, { component_type, custom_id }, where);
}

export async function chooseInMenu(
  stage: Stage,
  message: Message,
  name: string,
  values: string[],
  where: Where = {},
): Promise<Interaction> {
  const component_type = ComponentType.StringSelect;
  const custom_id = requireControl(message, component_type, name);
  return useControl(stage, message, { component_type, custom_id, values }, where);
}

function useControl(
  { state, user: usualUser }: Stage,
  source: Message,
  data: APIMessageComponentInteractionData,
  where: Where,
): Promise<Interaction> {
  const channel = found('Channel', state.channels.get(source.channel_id));
  const onlyReader = source.visibleTo
    ? requireUser(state, source.visibleTo)
    : recipientOf(state, channel);
  const place = placeOf({ state, channel, user: onlyReader ?? usualUser }, where);
  const origin = { ...place, source, command: source.cause?.command ?? null };
  return interact(state, { type: InteractionType.MessageComponent, data }, origin, where);
}

/** The custom id of the control that has this custom id, label or placeholder. */
function requireControl(message: Message, type: Control['type'], name: string): string {
  const controls = message.components
    .flatMap((row) => row.components)
    .filter((one) => one.type === type);
  const control =
    controls.find((one) => one.custom_id === name) ??
    controls.find((one) => captionOf(one) === name);
  if (!control) {
    const present =
      controls.map((one) => `"${captionOf(one) ?? one.custom_id}"`).join(', ') || 'none';
    throw new Error(`The message has no ${ComponentType[type]} "${name}". It has: ${present}`);
  }
  if (control.disabled) throw new Error(`"${name}" is disabled`);
  if (!control.custom_id) throw new Error(`"${name}" is a link, which the bot never hears of`);
  return control.custom_id;
}

function captionOf(control: Control): string | undefined {
  return control.type === ComponentType.Button
    ? (control.label ?? control.emoji?.name)
    : control.placeholder;
}
