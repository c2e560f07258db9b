import fc from 'fast-check';

export interface JsonSchema {
  type?: string | string[];
  format?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  maxLength?: number;
  items?: JsonSchema;
  minimum?: number;
  maximum?: number;
}

// prettier-ignore
const ODD_TEXTS = [
  '', ' ', '%', '_', "'", '"', '\\', '\u0000', 'a\u0000b', '\uD800', 'ab\uDC00cd', '\u202Egnp.exe',
  '\uFEFF', '\n\r\t', '__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', '1e999',
  '9'.repeat(30), '<img src=x>', '@everyone', 'İıßǅﷺ', '🚀🚀🚀', `Z${'\u0351'.repeat(300)}`,
  'x'.repeat(5000), '0000-00-00T00:00:00Z', '9999-12-31T23:59:59-23:59',
];
const ODD_NUMBERS = [
  0,
  -1,
  0.5,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  2 ** 53,
  2 ** 64,
  1e308,
  -1e308,
  5e-324,
];

/** Stand-ins for JSON that `JSON.stringify` cannot write. */
const RAW = {
  '<deep list>': '['.repeat(20_000) + ']'.repeat(20_000),
  '<deep object>': `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
  '<overflow>': '1e999',
};

export function toJson(value: unknown) {
  return Object.entries(RAW).reduce(
    (json, [mark, raw]) => json.replace(`"${mark}"`, raw),
    JSON.stringify(value ?? null),
  );
}

const oddText = fc.oneof(
  fc.constantFrom(...ODD_TEXTS),
  fc.string({ unit: 'binary', maxLength: 30 }),
);
const oddNumber = fc.constantFrom(...ODD_NUMBERS);
const anything = fc.oneof(
  oddText,
  oddNumber,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(...Object.keys(RAW)),
);

const plainWord = fc.stringMatching(/^[a-z]{3,5}([a-z]{8})?$/);

const mostly = (usual: fc.Arbitrary<unknown>, weight: number, odd: fc.Arbitrary<unknown>) =>
  fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: odd });

/**
 * Values that mostly fit the schema, so that the odd ones among them get past validation and reach
 * the rules behind it. `ids` are those of things that exist.
 */
function nearlyFitting(
  schema: JsonSchema,
  ids: fc.Arbitrary<string>,
  name = '',
): fc.Arbitrary<unknown> {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => nearlyFitting(choice, ids, name)));
  return mostly(fitting(schema, ids, name), 12, anything);
}

function fitting(
  schema: JsonSchema,
  ids: fc.Arbitrary<string>,
  name: string,
): fc.Arbitrary<unknown> {
  if (schema.enum ?? schema.const) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  switch ([schema.type].flat()[0]) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {});
      return fc.record(
        Object.fromEntries(fields.map(([key, field]) => [key, nearlyFitting(field, ids, key)])),
      );
    }
    case 'array':
      return fc.array(nearlyFitting(schema.items ?? {}, ids, name), { maxLength: 2 });
    case 'integer':
    case 'number':
      return mostly(
        fc.constantFrom(1, 2, 3, schema.minimum ?? 0, schema.maximum ?? 25),
        4,
        oddNumber,
      );
    case 'boolean':
      return fc.boolean();
    case 'string':
      if (schema.format === 'date-time')
        return fc
          .date({ noInvalidDate: true, min: new Date('0001'), max: new Date('9999') })
          .map((date) => date.toISOString());
      if (/email/i.test(name)) return fc.constant('pilot@example.test');
      return mostly(/ids?$/i.test(name) ? ids : plainWord, 3, oddText);
    default:
      return anything;
  }
}

type Fields = Record<string, unknown>;

/** The plainest value that fits, with no optional field. `known` has values by a field's name. */
export function plainValue(schema: JsonSchema, known: Fields): unknown {
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return plainValue(choice, known);
  if (schema.enum ?? schema.const) return schema.enum?.[0] ?? schema.const;
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([name]) => schema.required?.includes(name))
          .map(([name, field]) => [name, known[name] ?? plainValue(field, known)]),
      );
    case 'array':
      return [];
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    case 'boolean':
      return false;
    case 'string':
      return 'Plainwords'.slice(0, schema.maxLength);
    default:
      return undefined;
  }
}

function damaged(file: Buffer) {
  return fc
    .tuple(fc.nat(file.length - 1), fc.uint8Array({ maxLength: 8 }), fc.boolean())
    .map(([at, bytes, isCut]) =>
      Buffer.concat([
        file.subarray(0, at),
        bytes,
        file.subarray(isCut ? file.length : at + bytes.length),
      ]),
    );
}

interface Place {
  at: string[];
  values: fc.Arbitrary<unknown>;
}

/** Each place that the value or its schema has, with odd things to put there. */
export function placesIn(
  value: unknown,
  schema: JsonSchema,
  ids: fc.Arbitrary<string>,
  at: string[] = [],
): Place[] {
  if (Buffer.isBuffer(value)) return [{ at, values: damaged(value) }];

  const described = (schema.type ?? schema.anyOf ?? schema.oneOf) ? schema : { type: typeof value };
  const isNumber = /integer|number/.test(String(described.type));
  const values = fc.oneof(nearlyFitting(described, ids, at.at(-1)), isNumber ? oddNumber : oddText);
  if (typeof value !== 'object' || value === null) return [{ at, values }];

  const inner = Object.keys({ ...schema.properties, ...value }).flatMap((key) =>
    placesIn((value as Fields)[key], schema.properties?.[key] ?? schema.items ?? {}, ids, [
      ...at,
      key,
    ]),
  );
  return [{ at, values }, ...inner];
}

/** A copy of `whole` that has `part` in that place. */
export function withPart(whole: unknown, [key, ...rest]: string[], part: unknown): unknown {
  if (key === undefined) return part;
  const copy = Array.isArray(whole) ? [...whole] : { ...(whole as Fields) };
  return Object.assign(copy, { [key]: withPart((whole as Fields)[key], rest, part) });
}
