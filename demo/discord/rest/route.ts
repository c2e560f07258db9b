import type { Uploads } from '../messages/files';
import type { Call } from '../model';
import type { State } from '../state';

export interface RestRequest extends Omit<Call, 'status' | 'response'> {
  uploads: Uploads;
}

/** JSON to send with 200, a URL to redirect to, or nothing for 204. */
type Result = object | void;

type ParamNames<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

type Handler<Name extends string> = (
  state: State,
  params: Record<Name, string>,
  request: RestRequest,
) => Result;

export interface Route {
  method: string;
  pattern: RegExp;
  needsBotToken: boolean;
  handle: Handler<string>;
}

/** `path` names its parameters with colons: `/channels/:channelId`. */
export function botRoute<Path extends string>(
  method: string,
  path: Path,
  handle: Handler<ParamNames<Path>>,
): Route {
  const pattern = new RegExp(`^${path.replaceAll(/:(\w+)/g, '(?<$1>[^/]+)')}$`);
  return { method, pattern, handle, needsBotToken: true };
}

/** For routes that carry their own proof: an interaction token, a client secret or a bearer. */
export function openRoute<Path extends string>(
  method: string,
  path: Path,
  handle: Handler<ParamNames<Path>>,
): Route {
  return { ...botRoute(method, path, handle), needsBotToken: false };
}
