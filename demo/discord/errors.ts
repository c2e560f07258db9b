import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { z } from 'zod';

/** Any answer from 400 up, thrown by a route and written by the server. */
export class HttpError extends Error {
  readonly status: number;
  readonly body: object;
  readonly headers: Record<string, string>;

  constructor(status: number, body: object, headers: Record<string, string> = {}) {
    super(JSON.stringify(body));
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

export function refusal(status: number, code: number, message: string): HttpError {
  return new HttpError(status, { code, message });
}

export const unauthorized = (): HttpError => refusal(401, 0, '401: Unauthorized');
export const missingAccess = (): HttpError => refusal(403, Code.MissingAccess, 'Missing Access');
export const missingPermissions = (): HttpError =>
  refusal(403, Code.MissingPermissions, 'Missing Permissions');

type Findable =
  'Channel' | 'Guild' | 'Interaction' | 'Member' | 'Message' | 'Role' | 'User' | 'Webhook';

export function notFound(kind: Findable): HttpError {
  return refusal(404, Code[`Unknown${kind}`], `Unknown ${kind}`);
}

export function found<Value>(kind: Findable, value: Value | undefined): Value {
  if (value === undefined) throw notFound(kind);
  return value;
}

export function invalidForm(problems: { path: PropertyKey[]; message: string }[]): HttpError {
  const errors = problems.map(({ path, message }) => {
    const field = path.map(String).join('.') || 'body';
    return [field, { _errors: [{ code: 'INVALID', message }] }] as const;
  });
  return new HttpError(400, {
    code: Code.InvalidFormBodyOrContentType,
    message: 'Invalid Form Body',
    errors: Object.fromEntries(errors),
  });
}

export function parseForm<Form>(schema: z.ZodType<Form>, input: unknown): Form {
  const result = schema.safeParse(input);
  if (!result.success) throw invalidForm(result.error.issues);
  return result.data;
}
