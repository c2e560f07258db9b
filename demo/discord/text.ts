import { ComponentType, type APIEmbed } from 'discord.js';
import type { Control } from './limits/components';
import type { Message } from './model';

/** All the text that a reader sees in a message, one part a line. */
export function textOf(message: Pick<Message, 'content' | 'embeds' | 'components'>): string {
  const controls = message.components.flatMap((row) => row.components);
  return [message.content, ...message.embeds.flatMap(embedTexts), ...controls.flatMap(controlTexts)]
    .filter(Boolean)
    .join('\n');
}

export function embedTexts(embed: APIEmbed): string[] {
  const fields = (embed.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [embed.author?.name, embed.title, embed.description, ...fields, embed.footer?.text].filter(
    (text) => text !== undefined,
  );
}

function controlTexts(control: Control): (string | undefined)[] {
  if (control.type === ComponentType.Button) return [control.label];
  const options = control.options.flatMap((option) => [option.label, option.description]);
  return [control.placeholder, ...options];
}
