import fc from 'fast-check';
import type { InjectOptions } from 'fastify';
import { expect, test } from 'vitest';
import { createThrottles } from '#core/kernel/throttles';
import { createDiscordWorld } from '#tests/support/bot';
import { keepState } from '#tests/support/keep-state';
import type { World } from '#tests/support/world';
import { placesIn, plainValue, toJson, withPart, type JsonSchema } from './odd-input';
import { METRICS_TOKEN, workingCalls, type Call } from './working-calls';

const RUNS_PER_PLACE = Number(process.env.FUZZ_RUNS ?? 3);
const SEED = Number(process.env.FUZZ_SEED ?? 8);

interface Operation {
  parameters?: { name: string; in: 'path' | 'query'; required?: boolean; schema: JsonSchema }[];
  requestBody?: { content: Record<string, { schema: JsonSchema }> };
}

/** Draws from every table alike, so that a route meets ids of its own kind and of the wrong ones. */
function existingIds({ ctx: { db } }: World) {
  const tables = db.sql
    .prepare(
      "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'id'",
    )
    .pluck()
    .all() as string[];
  const ids = tables.flatMap(
    (table) =>
      db.sql
        .prepare(`SELECT CAST(id AS TEXT) FROM "${table}" ORDER BY rowid LIMIT 1, 3`)
        .pluck()
        .all() as string[],
  );
  return fc.constantFrom(...ids);
}

function schemasOf({ parameters = [], requestBody }: Operation = {}) {
  function schemaIn(place: string): JsonSchema {
    const own = parameters.filter((one) => one.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
      required: own.filter(({ required }) => required).map(({ name }) => name),
    };
  }
  const body = requestBody?.content['application/json']?.schema ?? {};
  return { params: schemaIn('path'), query: schemaIn('query'), body };
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const textsOf = (fields: unknown, encode = (text: string) => text) =>
  Object.fromEntries(
    Object.entries(fields ?? {}).map(([name, value]) => [name, encode(textOf(value))]),
  );
const formOf = (fields: unknown) => new URLSearchParams(textsOf(fields)).toString();
const escape = (text: string) => formOf({ v: text }).slice(2);
/** As Node reads a header. It refuses one with a control character before we see it. */
const asHeader = (text: string) => Buffer.from(text.replaceAll(/\p{Cc}/gu, '')).toString('latin1');

function toRequest(route: string, { path = route, params, query, body, file, ...call }: Call) {
  const isForm = route.startsWith('/launch');
  const inPath = textsOf(params, escape);
  return {
    url: `${path.replaceAll(/:(\w+)/g, (_, name) => inPath[name] ?? '')}?${formOf(query)}`,
    payload: file ?? (body === undefined ? undefined : (isForm ? formOf : toJson)(body)),
    headers: {
      ...(isForm && { 'content-type': 'application/x-www-form-urlencoded' }),
      ...textsOf(call.headers, asHeader),
    },
    cookies: textsOf(call.cookies, (text) => Buffer.from(text).toString()),
  } satisfies InjectOptions;
}

/**
 * Each route is first called so that it works, and then with one thing odd at a time. So the odd
 * thing meets the rules behind the route's guards, and a new route fails here until it has been reached.
 */
test('every route works, and answers odd input without a fault', { timeout: 900_000 }, async () => {
  const world = await createDiscordWorld({ METRICS_TOKEN });
  const { calls, fields, callerOf, idOf } = await workingCalls(world);
  const ids = existingIds(world);
  const paths: Record<string, Record<string, Operation>> = (
    await world.anonymous.get('/openapi.json')
  ).body.paths;
  const putBack = await keepState(world);
  const routes = world.app.routeTable
    .flatMap(({ method, url, config }) =>
      [method].flat().map((one) => ({ method: one, url, access: config?.access })),
    )
    .filter(({ method }) => method !== 'HEAD')
    // A ranking replaces files, which are not put back.
    .sort(
      (one, other) =>
        Number(one.url.endsWith('/ranking/run')) - Number(other.url.endsWith('/ranking/run')),
    );

  let [host, isChanged] = [0, false];
  const faults: string[] = [];

  async function send(method: string, url: string, call: Call, isSecondTry = false) {
    const request = toRequest(url, call);
    const logLength = world.logs.length;
    // A new address each time keeps most limits out of the way.
    const remoteAddress = `127.1.${(host >> 8) & 255}.${(host += 1) & 255}`;
    const answer = await call.as!.call(method, '', undefined, { ...request, remoteAddress });

    // A page that meets a bug logs it, and opens all the same.
    const error = world.logs.slice(logLength).find((line) => line.includes('"level":"error"'));
    if (error ?? answer.status >= 500)
      faults.push(
        `${method} ${request.url.slice(0, 200)} ${String(request.payload).slice(0, 500)}: ${String(error ?? answer.body.message).slice(0, 600)}`,
      );

    if (answer.status === 429)
      Object.assign(world.ctx.throttles, createThrottles(world.clock, world.ctx.settings));
    // An earlier call may have used up or deleted what this one needs.
    const mayBeInTheWay = answer.status >= 400 && answer.body.reason !== 'invalid-field';
    if (mayBeInTheWay && (isChanged || answer.status === 429) && !isSecondTry) {
      await startAfresh();
      return send(method, url, call, true);
    }
    isChanged ||= method !== 'GET' && answer.status < 400;
    return answer;
  }

  async function startAfresh() {
    if (isChanged) await putBack();
    isChanged = false;
  }

  const unreached: string[] = [];
  for (const { method, url, access } of routes) {
    const name = `${method} ${url}`;
    const operation = paths[url.replaceAll(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];
    if (!operation && !calls[name] && access !== 'static') unreached.push(`${name} has no schema`);
    const schemas: Record<string, JsonSchema> = schemasOf(operation);
    const known = { ...fields, id: idOf(url) };

    for (const given of [calls[name] ?? {}].flat()) {
      async function workingCall(): Promise<Call> {
        const call: Record<string, unknown> = {
          as: callerOf(url, access),
          ...(typeof given === 'function' ? await given() : given),
        };
        for (const [part, schema] of Object.entries(schemas)) {
          const plain = plainValue(schema, known);
          if (plain) call[part] = { ...plain, ...(call[part] as object) };
        }
        return call;
      }

      await startAfresh();
      const call = await workingCall();
      const { status, body, headers } = await send(method, url, call);
      const refusal =
        status >= 400 ? (body.reason ?? status) : /error=.*/.exec(headers.location ?? '')?.[0];
      if (refusal !== call.refusal)
        unreached.push(`${name}: ${refusal} ${JSON.stringify(body.errors ?? body.message)}`);

      const places = (['params', 'query', 'body', 'file', 'headers', 'cookies'] as const)
        .filter((part) => call[part])
        .flatMap((part) => placesIn(call[part], schemas[part] ?? {}, ids, [part]))
        .filter(({ at }) => at.length > 1 || at[0] === 'body' || at[0] === 'file');
      for (const { at, values } of places)
        for (const value of fc.sample(values, { seed: SEED + host, numRuns: RUNS_PER_PLACE }))
          await send(method, url, withPart(await workingCall(), at, value) as Call);
    }
  }

  const names = routes.map(({ method, url }) => `${method} ${url}`);
  const unserved = Object.keys(calls).filter((name) => !names.includes(name));
  expect({ faults, unreached, unserved }).toEqual({ faults: [], unreached: [], unserved: [] });
});
