import type { State } from './state';

const REFUSALS_SHOWN = 3;

export type Probe<Value> = () => Value | false | null | undefined;

/** Resolves with the first truthy result of `probe`, tried now and after every change. */
export async function waitFor<Value>(
  state: State,
  probe: Probe<Value>,
  what = 'a condition',
  waitMs = state.settings.waitMs,
): Promise<Value> {
  const deadlineMs = performance.now() + waitMs;
  for (;;) {
    const value = probe();
    if (value) return value;
    const leftMs = deadlineMs - performance.now();
    if (leftMs <= 0) {
      throw new Error(`Waited ${waitMs} ms for ${what}. Last refusals: ${lastRefusals(state)}`);
    }
    await nextChange(state, leftMs);
  }
}

function nextChange(state: State, withinMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, withinMs);
    const unsubscribe = state.changes.subscribe(wake);
    function wake(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}

function lastRefusals(state: State): string {
  const lines = state.calls
    .filter((call) => call.status >= 400)
    .slice(-REFUSALS_SHOWN)
    .map(
      (call) => `\n  ${call.method} ${call.path}: ${call.status} ${JSON.stringify(call.response)}`,
    );
  return lines.join('') || 'none';
}
