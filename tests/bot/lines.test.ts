import { expect, test } from 'vitest';
import { fitLines } from '#bot/render/lines';

test('lines that fit are all shown', () => {
  expect(fitLines(['one', 'two'], 100)).toBe('one\ntwo');
  expect(fitLines([], 100)).toBe('');
});

test('a list that is too long ends after a whole line, with a count of the rest', () => {
  const lines = Array.from({ length: 2000 }, () => 'ten spaces');
  expect(fitLines(lines, 40)).toBe('ten spaces\nten spaces\n…and 1998 more');
});

test('one long line does not crowd out the others', () => {
  expect(fitLines(['x'.repeat(2000), 'short'], 1024)).toMatch(/^x+…\nshort$/);
});
