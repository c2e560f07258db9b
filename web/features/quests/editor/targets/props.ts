/** The target is null until its editor has set it. */
export interface TargetProps {
  value: unknown;
  onChange: (target: unknown) => void;
}

export function partOf(target: unknown, name: string): unknown {
  return typeof target === 'object' && target !== null ? Reflect.get(target, name) : null;
}

export function entriesOf(target: unknown): unknown[] {
  return Array.isArray(target) ? target : [];
}
