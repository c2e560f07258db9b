import { invalidField, type Refusal } from '#core/refusal';

export interface EmulatorAddress {
  user: string;
  password?: string;
  host: string;
  port: number;
  socketPath?: string;
  database: string;
}

const DEFAULT_PORT = 3306;

// The password runs to the last @. A URL parser would end it at a / or # and take the rest for the path.
const ADDRESS =
  /^(?:mysql|mariadb):\/\/(?<user>[^:]+)(?::(?<password>.*))?@(?<host>[\w.-]+|\[[\da-f:]+\])(?::(?<port>\d+))?\/(?<database>[^/?#@]+)\/?(?:\?socket=(?<socket>[^&@]+))?$/is;

/** It never quotes the address, which holds a password. */
const malformed = (): Refusal =>
  invalidField(
    'source',
    "The emulator's address must look like mysql://user:password@host:3306/database.",
  );

function unescape(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function parseAddress(url: string): EmulatorAddress {
  const {
    user,
    password,
    host,
    port = DEFAULT_PORT,
    database,
    socket,
  } = ADDRESS.exec(url)?.groups ?? {};
  if (!user || !host || !database || Number(port) < 1 || Number(port) > 65_535) throw malformed();
  return {
    user: unescape(user),
    password: password && unescape(password),
    host: host.replaceAll(/[[\]]/g, ''),
    port: Number(port),
    socketPath: socket && unescape(socket),
    database: unescape(database),
  };
}

/** The address without its user and password. */
export function describeAddress({ host, port, socketPath, database }: EmulatorAddress): string {
  if (socketPath) return `mysql://${host}/${database}?socket=${socketPath}`;
  return `mysql://${host.includes(':') ? `[${host}]` : host}:${port}/${database}`;
}
