/** One of Discord's colours, in which 0 means none, as `#rrggbb`. */
export function cssColor(color: number | undefined): string | undefined {
  return color ? `#${color.toString(16).padStart(6, '0')}` : undefined;
}
