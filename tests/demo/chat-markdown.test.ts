import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plain } from '#bot/render/text';
import { parseMarkdown, parseSpans } from '#demo/chat/page/markdown/parse';

const text = (value: string) => ({ kind: 'text', text: value });

test('marks nest, and an escaped one does not close them', () => {
  expect(parseSpans(String.raw`**a\*\* _b_** snake_case_name`)).toEqual([
    { kind: 'bold', spans: [text('a** '), { kind: 'italic', spans: [text('b')] }] },
    text(' snake_case_name'),
  ]);
});

test('timestamps, command mentions and code are told apart', () => {
  expect(parseSpans('<t:60:R></clan apply:12>`**x**`')).toEqual([
    { kind: 'time', seconds: 60, style: 'R' },
    { kind: 'command', text: 'clan apply' },
    { kind: 'code', text: '**x**' },
  ]);
});

test('only web addresses become links', () => {
  expect(parseSpans('[a](javascript:alert(1))')).toEqual([text('[a](javascript:alert(1))')]);
  expect(parseSpans('http://localhost:3000.')).toMatchObject([
    { url: 'http://localhost:3000' },
    text('.'),
  ]);
});

test('lines are headings, subtext, quotes, items or listings', () => {
  const kinds = parseMarkdown('# a\n-# b\n> c\n- d\n```json\n{}\n```\ne').map(({ kind }) => kind);
  expect(kinds).toEqual(['heading', 'subtext', 'quote', 'item', 'listing', 'line']);
});

test('whatever the bot has escaped reads as it was typed', () => {
  const unit = fc.constantFrom(...'*_~`|[]()<>\\#-@:/ a1.'.split(''), 'http://', '<t:1>');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (typed) => {
      expect(parseMarkdown(plain(typed))).toEqual([{ kind: 'line', spans: [text(typed)] }]);
    }),
  );
});
