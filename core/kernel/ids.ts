import { hash, randomBytes } from 'node:crypto';

/** 96 random bits: never reused, and safe to paste into a URL or a chat. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

/** A secret of 256 random bits. Store only its hash. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url');
}

/** The same id whenever it is made from the same parts, such as again after a restore. */
export function derivedId(...parts: (string | number)[]): string {
  return hash('sha256', parts.join('/')).slice(0, 24);
}
