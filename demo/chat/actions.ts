import * as z from 'zod';

/** Who the visitor is, and where they look. */
export const seatSchema = z.object({ user: z.string().optional(), channel: z.string().optional() });

const uploadSchema = z.object({ name: z.string(), base64: z.string() });
const optionsSchema = z.record(z.string(), z.union([z.string(), uploadSchema]));

export const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('say'), text: z.string().min(1).max(2000) }),
  z.object({ kind: z.literal('command'), path: z.string(), options: optionsSchema }),
  z.object({
    kind: z.literal('suggest'),
    path: z.string(),
    focused: z.string(),
    options: optionsSchema,
  }),
  z.object({ kind: z.literal('user-command'), name: z.string(), targetId: z.string() }),
  z.object({ kind: z.literal('press'), messageId: z.string(), id: z.string() }),
  z.object({
    kind: z.literal('choose'),
    messageId: z.string(),
    id: z.string(),
    values: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('submit'),
    modalId: z.string(),
    values: z.record(z.string(), z.array(z.string())),
  }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export type Seat = z.infer<typeof seatSchema>;
export type Options = z.infer<typeof optionsSchema>;
export type Action = z.infer<typeof actionSchema>;
