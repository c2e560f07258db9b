import type { CSSProperties } from 'react';

/** A style that recolours the `hud`, `glow` and `text-tint` classes on and below an element. */
export function tinted(color?: string): CSSProperties & { '--tint'?: string } {
  return { '--tint': color };
}
