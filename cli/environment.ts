import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from '#core/settings/settings';

/** The process's variables over those of `.env` in the working directory. Empty counts as unset. */
export function readEnvironment(): Environment {
  const file = existsSync('.env')
    ? parseEnv(readFileSync('.env', 'utf8').replace(/^\uFEFF/, ''))
    : {};
  const variables = [...Object.entries(file), ...Object.entries(process.env)];
  return Object.fromEntries(variables.filter(([, value]) => value?.trim()));
}
