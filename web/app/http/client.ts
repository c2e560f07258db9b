import type * as z from 'zod';
import { expel } from '../session/expel';
import { ACCESS_DENIED } from '../session/denial';
import { errorMessage, hasStatus } from './api-error';
import { send, type Answer, type Call, type Query } from './transport';

/** For a caller that needs the answer's headers too. */
export async function request<Body>(call: Call, schema: z.ZodType<Body>): Promise<Answer<Body>> {
  try {
    return await send(call, schema);
  } catch (error) {
    if (hasStatus(error, 401)) expel();
    else if (hasStatus(error, 403)) expel(errorMessage(error, ACCESS_DENIED));
    // oxlint-disable-next-line no-console -- the console is the browser's only log
    else console.warn(`${call.method} ${call.path} failed`, error);
    throw error;
  }
}

async function bodyOf<Body>(call: Call, schema: z.ZodType<Body>): Promise<Body> {
  return (await request(call, schema)).body;
}

/** Calls a path under /api. The schema checks the answer and gives it its type. */
export const api = {
  get<Body>(path: string, schema: z.ZodType<Body>, query?: Query): Promise<Body> {
    return bodyOf({ method: 'GET', path, query }, schema);
  },
  post<Body>(path: string, schema: z.ZodType<Body>, body?: unknown): Promise<Body> {
    return bodyOf({ method: 'POST', path, body }, schema);
  },
  put<Body>(path: string, schema: z.ZodType<Body>, body: unknown): Promise<Body> {
    return bodyOf({ method: 'PUT', path, body }, schema);
  },
  delete<Body>(path: string, schema: z.ZodType<Body>): Promise<Body> {
    return bodyOf({ method: 'DELETE', path }, schema);
  },
};
