import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path inside the Starport package, whether it runs from source, from a build or installed. */
export function packagePath(...segments: string[]): string {
  const manifest = createRequire(import.meta.url).resolve('starport/package.json');
  return join(dirname(manifest), ...segments);
}
