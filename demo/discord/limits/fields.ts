import { z } from 'zod';

export const customId = z.string().min(1).max(100);
export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not a snowflake');

export const choices = z
  .array(
    z.object({
      name: z.string().min(1).max(100),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

export function areDistinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}
