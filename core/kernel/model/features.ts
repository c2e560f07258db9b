/**
 * What the staff can switch off, with all that then disappears: the pages and API calls at or under
 * its `paths`, and its slash `commands`, with the controls whose names start with one of them.
 */
const PARTS = {
  quests: { paths: ['/admin/quests'], commands: ['quest'] },
  codex: { paths: ['/codex'], commands: ['item'] },
  daily: { paths: ['/misc/daily', '/admin/daily'], commands: ['daily'] },
  competitions: { paths: ['/competitions', '/admin/competitions'], commands: ['competition'] },
};

export type Feature = keyof typeof PARTS;

export const FEATURES = Object.keys(PARTS) as Feature[];

/** The path of a page, or of an API call without its `/api`. */
export function featureAt(path: string): Feature | undefined {
  const isAtOrUnder = (own: string): boolean =>
    path.startsWith(own) && (path[own.length] ?? '/') === '/';
  return FEATURES.find((feature) => PARTS[feature].paths.some(isAtOrUnder));
}

export function hidesPath(hidden: readonly Feature[], path: string): boolean {
  const feature = featureAt(path);
  return feature !== undefined && hidden.includes(feature);
}

/** The name of a command, or of one of its controls, such as `quest-edit`. */
export function hidesCommand(hidden: readonly Feature[], name: string): boolean {
  return hidden.some((feature) =>
    PARTS[feature].commands.some((own) => `${name}-`.startsWith(`${own}-`)),
  );
}
