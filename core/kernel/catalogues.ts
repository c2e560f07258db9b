import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { packagePath } from '#prisma/package-path';
import type { Context } from './context';
import { messageOf } from './log';
import type { Language } from './model/languages';
import { catalogueKey, type Catalogue } from './model/locale';

export interface Entry {
  code?: string;
  english: string;
  /** Empty until someone has translated it, or while their tool marks it as needing work. */
  translation: string;
}

type Elements = ReturnType<IntlMessageFormat['getAst']>;

const LITERAL = 0;

function placeholdersIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    if (!('value' in element) || Number(element.type) === LITERAL) return [];
    if ('children' in element) return [`<${element.value}>`, ...placeholdersIn(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [`{${element.value}}`, ...branches.flatMap(({ value }) => placeholdersIn(value))];
  });
}

function listPlaceholders(text: string, ignoreTag: boolean): string {
  const elements = new IntlMessageFormat(text, 'en', undefined, { ignoreTag }).getAst();
  return [...new Set(placeholdersIn(elements))].sort().join(' ') || 'none';
}

/** Why a translation cannot stand in for its English, if it cannot. */
export function faultOf({ english, translation }: Entry): string | undefined {
  const ignoreTag = !english.includes('</');
  try {
    const [wanted, found] = [english, translation].map((text) => listPlaceholders(text, ignoreTag));
    return wanted === found ? undefined : `has the placeholders ${found} instead of ${wanted}`;
  } catch (error) {
    return `is not in ICU message format (${messageOf(error)})`;
  }
}

export function readEntries(file: string): Entry[] {
  return Object.values(po.parse(readFileSync(file), { defaultCharset: 'utf-8' }).translations)
    .flatMap((messages) => Object.values(messages))
    .filter(({ msgid }) => msgid !== '')
    .map(({ msgctxt: code, msgid: english, msgstr: [translation = ''], comments }) => ({
      code,
      english,
      translation: comments?.flag?.includes('fuzzy') ? '' : translation,
    }));
}

export function shippedCatalogue(language: Language): string {
  return packagePath('locales', `${language}.po`);
}

export function builtCatalogue(language: Language): string {
  return packagePath('dist', 'locales', `${language}.json`);
}

/** The operator's own translations. What is wrong with them is logged, and left out. */
function readCorrections({ log, settings }: Context, language: Language): Entry[] {
  const file = join(settings.dataDir, 'locales', `${language}.po`);
  try {
    return (existsSync(file) ? readEntries(file) : []).filter((entry) => {
      const fault = entry.translation && faultOf(entry);
      if (fault) log.warn(`In ${file}, the translation of "${entry.english}" ${fault}.`);
      return !fault;
    });
  } catch (error) {
    log.warn(`${file} cannot be read as a catalogue: ${messageOf(error)}`);
    return [];
  }
}

export function toCatalogue(entries: Entry[]): Catalogue {
  return Object.fromEntries(
    entries
      .filter(({ translation }) => translation !== '')
      .map(({ english, code, translation }) => [catalogueKey(english, code), translation]),
  );
}

export function readCatalogue(ctx: Context, language: Language): Catalogue {
  const shipped = JSON.parse(readFileSync(builtCatalogue(language), 'utf8')) as Catalogue;
  return { ...shipped, ...toCatalogue(readCorrections(ctx, language)) };
}
