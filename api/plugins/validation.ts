import type * as z from 'zod';
import { checkJsonLimits } from '#core/kernel/json';
import { failedSchema } from '#core/kernel/refusal';
import type { Api } from '../route';

export const MAX_BODY_BYTES = 1024 * 1024;

/** A full progress report has 18,000, which leaves room for fields that only the game knows. */
const MAX_BODY_PARTS = 50_000;

/** Requests are parsed by their zod schemas, and responses cut down to theirs. */
export function useSchemas(app: Api): void {
  // The type provider's own serializer encodes, which misses zod's compiled path for parsing.
  app.setSerializerCompiler<z.ZodType>(
    ({ schema }) =>
      (data) =>
        JSON.stringify(schema.parse(data)),
  );
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input: unknown) => {
    // A missing body is an empty form, whose refusal names each field.
    const result = schema.safeParse(input ?? {});
    return result.success ? { value: result.data } : { error: failedSchema(result.error) };
  });

  // Many clients announce JSON on every call, also on one that has nothing to send.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, next) => {
      if (body === '') return next(null, undefined);
      try {
        checkJsonLimits(body, MAX_BODY_PARTS);
      } catch (error) {
        return next(error as Error);
      }
      void parseJson(request, body, next);
    },
  );
}
