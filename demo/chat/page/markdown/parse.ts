export type Span =
  | { kind: 'text' | 'code' | 'command' | 'user'; text: string }
  | { kind: 'bold' | 'italic' | 'underline' | 'strike' | 'spoiler'; spans: Span[] }
  | { kind: 'link'; url: string; spans: Span[] }
  | { kind: 'time'; seconds: number; style: string };

type Block =
  | { kind: 'listing'; text: string }
  | { kind: 'line' | 'heading' | 'subtext' | 'quote' | 'item'; spans: Span[] };

type Rule = [pattern: RegExp, read: (first: string, second: string) => Span];

const plain = (text: string): Span => ({ kind: 'text', text });

/** What lies between two marks. An escaped mark does not close it. */
const INSIDE = String.raw`((?:\\.|[^\\])+?)`;

function enclosed(
  kind: Extract<Span, { spans: Span[]; url?: never }>['kind'],
  open: string,
  close = open,
): Rule {
  return [
    new RegExp(open + INSIDE + close, 'y'),
    (inside) => ({ kind, spans: parseSpans(inside) }),
  ];
}

/** The first that matches wins. Only http and https addresses become links. */
const RULES: Rule[] = [
  [/\\([^\w\s]|_)/y, plain],
  [/(``?)(.+?)\1(?!`)/y, (_ticks, text) => ({ kind: 'code', text })],
  [
    /<t:(-?\d{1,12})(?::(\w))?>/y,
    (seconds, style) => ({ kind: 'time', seconds: Number(seconds), style }),
  ],
  [/<\/([^:<>]+):\d+>/y, (text) => ({ kind: 'command', text })],
  [/<@!?(\d+)>/y, (text) => ({ kind: 'user', text })],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (label, url) => ({ kind: 'link', url, spans: parseSpans(label) }),
  ],
  [/(https?:\/\/[^\s<]*[^\s<.,:;!?"')\]])/y, (url) => ({ kind: 'link', url, spans: [plain(url)] })],
  enclosed('bold', String.raw`\*\*`, String.raw`\*\*(?!\*)`),
  enclosed('underline', '__', '__(?!_)'),
  enclosed('italic', String.raw`\*(?=\S)`, String.raw`\*`),
  enclosed('italic', String.raw`\b_`, String.raw`_\b`),
  enclosed('strike', '~~'),
  enclosed('spoiler', String.raw`\|\|`),
];

function spanAt(text: string, index: number): { span: Span; length: number } {
  for (const [pattern, read] of RULES) {
    pattern.lastIndex = index;
    const [whole, first = '', second = ''] = pattern.exec(text) ?? [];
    if (whole) return { span: read(first, second), length: whole.length };
  }
  return { span: plain(text.charAt(index)), length: 1 };
}

export function parseSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index < text.length;) {
    const { span, length } = spanAt(text, index);
    const last = spans.at(-1);
    if (span.kind === 'text' && last?.kind === 'text') last.text += span.text;
    else spans.push(span);
    index += length;
  }
  return spans;
}

const LINE_MARKS = [
  ['heading', /^#{1,3} /],
  ['subtext', /^-# /],
  ['quote', /^> /],
  ['item', /^ *[-*] /],
] as const;

function parseLine(line: string): Block {
  const [kind, mark] =
    LINE_MARKS.find(([, pattern]) => pattern.test(line)) ?? (['line', ''] as const);
  return { kind, spans: parseSpans(line.replace(mark, '')) };
}

/** Discord's markdown as a tree, so that no text ever becomes HTML. */
export function parseMarkdown(text: string): Block[] {
  return text.split(/\n?```(?:\w*\n)?([^]+?)\n?```\n?/).flatMap((part, index): Block[] => {
    if (index % 2 === 1) return [{ kind: 'listing', text: part }];
    return part ? part.split('\n').map(parseLine) : [];
  });
}
