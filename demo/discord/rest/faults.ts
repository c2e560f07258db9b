import { setTimeout as sleep } from 'node:timers/promises';
import { HttpError, refusal } from '../errors';

export interface FaultOptions {
  /** 500 by default, or 429 if `retryAfter` is given. */
  status?: number;
  /** Discord's error code. */
  code?: number;
  message?: string;
  /** How many matching requests fail; 1 by default. discord.js tries a 5xx four times. */
  times?: number;
  /** Seconds, as in Discord's 429. */
  retryAfter?: number;
  /** Do the work first, and fail or delay only the answer. */
  afterEffect?: boolean;
  /** Cut the connection instead of answering. */
  drop?: boolean;
  /** Wait first. With no status, code, retryAfter or drop, the request is slow but succeeds. */
  delayMs?: number;
}

export interface Fault extends FaultOptions {
  method: string;
  path: RegExp;
  times: number;
}

export function takeFault(faults: Fault[], method: string, path: string): Fault | undefined {
  const fault = faults.find((one) => one.method === method && path.search(one.path) >= 0);
  if (fault && --fault.times <= 0) faults.splice(faults.indexOf(fault), 1);
  return fault;
}

export async function runWithFault<Result>(fault: Fault, work: () => Result): Promise<Result> {
  const effect = fault.afterEffect ? { result: work() } : undefined;
  if (fault.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
  if (!isOnlySlow(fault)) throw errorOf(fault);
  return effect ? effect.result : work();
}

function isOnlySlow({ delayMs, status, code, retryAfter, drop }: Fault): boolean {
  return delayMs !== undefined && !drop && (status ?? code ?? retryAfter) === undefined;
}

function errorOf(fault: Fault): HttpError {
  const status = fault.status ?? (fault.retryAfter === undefined ? 500 : 429);
  if (status !== 429) return refusal(status, fault.code ?? 0, fault.message ?? 'Injected failure');
  const { retryAfter = 0.2 } = fault;
  const body = { message: 'You are being rate limited.', retry_after: retryAfter, global: false };
  return new HttpError(429, body, {
    'retry-after': String(retryAfter),
    'x-ratelimit-limit': '5',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset-after': String(retryAfter),
    'x-ratelimit-scope': 'user',
  });
}
