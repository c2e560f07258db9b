import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { areDistinct, customId } from './fields';

const emoji = z.object({
  id: z
    .string()
    .nullish()
    .transform((id) => id ?? undefined)
    .optional(),
  name: z.string().optional(),
});

const buttonFace = z.object({
  type: z.literal(ComponentType.Button),
  label: z.string().max(80).optional(),
  emoji: emoji.optional(),
  disabled: z.boolean().optional(),
});

const button = z
  .discriminatedUnion('style', [
    buttonFace.extend({
      style: z.literal([
        ButtonStyle.Primary,
        ButtonStyle.Secondary,
        ButtonStyle.Success,
        ButtonStyle.Danger,
      ]),
      custom_id: customId,
      url: z.never('Only a link button has a url').optional(),
    }),
    buttonFace.extend({
      style: z.literal(ButtonStyle.Link),
      url: z.url({ protocol: /^(https?|discord)$/ }).max(512),
      custom_id: z.never('A link button has no custom id').optional(),
    }),
  ])
  .refine((face) => face.label || face.emoji, 'A button needs a label or an emoji');

const selectOption = z.object({
  label: z.string().min(1).max(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

export const stringSelect = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    options: z.array(selectOption).min(1).max(25),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    ({ options }) => areDistinct(options.map(({ value }) => value)),
    'Option values must differ',
  )
  .refine(
    ({ options, min_values = 1, max_values = 1 }) =>
      min_values <= max_values && max_values <= options.length,
    'min_values, max_values and the number of options must not decrease',
  );

const control = z.discriminatedUnion('type', [button, stringSelect]);

const row = z
  .object({ type: z.literal(ComponentType.ActionRow), components: z.array(control).min(1).max(5) })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select menu fills its row',
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) =>
      areDistinct(
        all.flatMap(({ components }) => components.flatMap((one) => one.custom_id ?? [])),
      ),
    'Component custom id cannot be duplicated',
  );

export type Control = z.infer<typeof control>;
export type Row = z.infer<typeof row>;
