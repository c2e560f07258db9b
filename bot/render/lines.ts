import { clip } from './text';

const MAX_LINE_LENGTH = 300;
const NOTE_LENGTH = '\n…and 9999 more'.length;

/** As many whole lines as fit, and then a count of the rest. */
export function fitLines(lines: string[], maxLength: number): string {
  const shown: string[] = [];
  let length = NOTE_LENGTH;
  for (const line of lines.map((whole) => clip(whole, MAX_LINE_LENGTH))) {
    length += line.length + 1;
    if (length > maxLength)
      return [...shown, `…and ${lines.length - shown.length} more`].join('\n');
    shown.push(line);
  }
  return shown.join('\n');
}
