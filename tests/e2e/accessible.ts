import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { Result } from 'axe-core';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

const LEAVE_OUT_LESSER_RULES = `axe.configure({
  rules: axe._audit.rules
    .filter(({ impact }) => impact === 'minor' || impact === 'moderate')
    .map(({ id }) => ({ id, enabled: false })),
})`;

/** Axe finds nothing serious, and nothing sticks out sideways, on a desktop and on a phone. */
export async function expectAccessible(page: Page) {
  const original = page.viewportSize()!;
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(`${AXE};${LEAVE_OUT_LESSER_RULES}`);
  for (const size of [{ width: 360, height: 740 }, original]) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate('document.documentElement.scrollWidth'))
      .toBeLessThanOrEqual(size.width);
    // Describing each element that passes would take longer than the checks do.
    const violations = await page.evaluate<Result[]>(
      "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
    );
    expect(
      violations.map(({ id, nodes }) => `${id} at ${size.width} px: ${nodes[0]?.html}`),
    ).toEqual([]);
  }
}
