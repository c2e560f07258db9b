import { z } from 'zod';
import { embedTexts } from '../text';

const link = z.url({ protocol: /^https?$/ }).max(2048);
const imageUrl = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const text = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);

const embed = z
  .object({
    title: text(256),
    description: text(4096),
    url: link,
    timestamp: z.iso.datetime({ offset: true }),
    color: z.int().min(0).max(0xffffff),
    author: z.object({ name: text(256), url: link.optional(), icon_url: imageUrl.optional() }),
    footer: z.object({ text: text(2048), icon_url: imageUrl.optional() }),
    image: z.object({ url: imageUrl }),
    thumbnail: z.object({ url: imageUrl }),
    fields: z
      .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
      .max(25),
  })
  .partial()
  .refine(
    (parts) => parts.image ?? parts.thumbnail ?? embedTexts(parts).some(Boolean),
    'An embed needs text or an image',
  );

export const embeds = z
  .array(embed)
  .max(10)
  .refine(
    (all) => all.flatMap(embedTexts).join('').length <= 6000,
    'Embed size exceeds maximum size of 6000',
  );
