/** By the npm script that runs this process. `starport` alone is seldom on the PATH. */
const EXECUTABLES: Record<string, string> = {
  start: 'npm run starport --',
  starport: 'npm run starport --',
  npx: 'npx starport',
};

/** What the operator has to type to make a site admin. */
export function grantCommand(): string {
  const executable = EXECUTABLES[process.env.npm_lifecycle_event ?? ''] ?? 'starport';
  return `${executable} admin grant <username>`;
}
