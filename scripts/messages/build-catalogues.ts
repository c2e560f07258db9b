// Writes each shipped catalogue as JSON. Parsing one would hold the server up for a tenth of a second.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  builtCatalogue,
  readEntries,
  shippedCatalogue,
  toCatalogue,
} from '#core/kernel/catalogues';
import { LANGUAGES } from '#core/kernel/model/languages';

for (const language of LANGUAGES.filter((one) => one !== 'en')) {
  const file = builtCatalogue(language);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(toCatalogue(readEntries(shippedCatalogue(language)))));
}
