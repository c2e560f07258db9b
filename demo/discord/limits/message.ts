import { AllowedMentionsTypes } from 'discord.js';
import { z } from 'zod';
import { rows } from './components';
import { embeds } from './embeds';
import { snowflake } from './fields';

const allowedMentions = z
  .object({
    parse: z.array(z.enum(AllowedMentionsTypes)),
    users: z.array(snowflake).max(100),
    roles: z.array(snowflake).max(100),
    replied_user: z.boolean(),
  })
  .partial()
  .refine(
    (allowed) =>
      !allowed.parse?.some(
        (kind) => kind !== AllowedMentionsTypes.Everyone && allowed[kind]?.length,
      ),
    'parse and a list of ids of the same kind are mutually exclusive',
  );

const attachment = z.object({
  id: z.coerce.string(),
  description: z.string().max(1024).nullish(),
});

export const messageBody = z
  .object({
    content: z.string().max(2000).nullable(),
    embeds: embeds.nullable(),
    components: rows.nullable(),
    attachments: z.array(attachment).max(10).nullable(),
    allowed_mentions: allowedMentions.nullable(),
    flags: z.int().nullable(),
    nonce: z.union([z.string().max(25), z.int()]),
    enforce_nonce: z.boolean(),
    message_reference: z.object({
      message_id: snowflake,
      fail_if_not_exists: z.boolean().optional(),
    }),
  })
  .partial();

export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;
