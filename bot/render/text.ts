/**
 * Makes a user's text show in Discord as it was typed. discord.js's `escapeMarkdown` leaves quotes,
 * subtext, mentions and links alone. Measure length after this, not before.
 */
export function plain(text: string): string {
  return text
    .replaceAll(/[\\*_~`|[\]<]|:(?=\/\/|[\w+-]+\\?:)/g, String.raw`\$&`)
    .replaceAll(
      /^(\s*)([>#-]|\d+\\?\.(?=\s))/gm,
      (_, indent: string, marker: string) => indent + marker.replace(/\D$/, String.raw`\$&`),
    );
}

/** Cuts to at most `maxLength` UTF-16 units, without splitting a character or an escape. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/(\\+|\p{Cs})$/u, '')}…`;
}

export function pilotName({
  username,
  clanTag,
}: {
  username: string;
  clanTag?: string | null;
}): string {
  return plain(clanTag ? `[${clanTag}] ${username}` : username);
}
