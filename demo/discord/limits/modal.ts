import { ComponentType, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { stringSelect } from './components';
import { areDistinct, customId } from './fields';

const label = z.string().min(1).max(45);

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: label.optional(),
    placeholder: z.string().max(100).optional(),
    value: z.string().max(4000).optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
  })
  .refine(
    ({ value, min_length = 0, max_length = 4000 }) =>
      !value || (value.length >= min_length && value.length <= max_length),
    'The pre-filled value must fit min_length and max_length',
  );

const input = z.discriminatedUnion('type', [textInput, stringSelect]);

const part = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(ComponentType.ActionRow),
    components: z.tuple([
      textInput.refine((one) => one.label, 'A text input in a row needs a label'),
    ]),
  }),
  z.object({
    type: z.literal(ComponentType.Label),
    label,
    description: z.string().max(100).optional(),
    component: input,
  }),
  z.object({ type: z.literal(ComponentType.TextDisplay), content: z.string().min(1).max(4000) }),
]);

export const modal = z
  .object({ custom_id: customId, title: label, components: z.array(part).min(1).max(5) })
  .refine(
    ({ components }) => areDistinct(components.flatMap(inputsOf).map((one) => one.custom_id)),
    'Component custom id cannot be duplicated',
  );

export type Modal = z.infer<typeof modal>;
export type ModalPart = z.infer<typeof part>;
export type ModalInput = z.infer<typeof input>;

export function inputsOf(holder: ModalPart): ModalInput[] {
  if (holder.type === ComponentType.TextDisplay) return [];
  return holder.type === ComponentType.Label ? [holder.component] : holder.components;
}
