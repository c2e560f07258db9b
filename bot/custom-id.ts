import * as z from 'zod';

type Fields = Record<string, z.ZodType>;

/** A kind of button or modal. Its id holds all its state, so it still works after a restart. */
export interface CustomId<Values> {
  name: string;
  format(values: Values): string;
  parse(customId: string): Values | undefined;
}

/** Values travel as text between colons: use `z.coerce` for numbers, and keep users' text out. */
export function customId<Shape extends Fields>(
  name: string,
  shape: Shape,
): CustomId<z.output<z.ZodObject<Shape>>> {
  const keys = Object.keys(shape);
  const schema = z.object(shape);
  return {
    name,
    format: (values) => [name, ...keys.map((key) => String(Reflect.get(values, key)))].join(':'),
    parse(text) {
      const [prefix, ...parts] = text.split(':');
      if (prefix !== name) return undefined;
      return schema.safeParse(Object.fromEntries(keys.map((key, index) => [key, parts[index]])))
        .data;
    },
  };
}
