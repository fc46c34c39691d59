// Brings each catalogue into line with the source, and says what is left to do.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from '@/lib/language/catalogue';
import { LANGUAGES } from '@/lib/language/languages';
import { faultsOfCatalogue, faultsOfUse } from './check';
import { extract, phrasesOf, ROOT } from './extract';

const MOST_LISTED = 20;
const BLANK: Catalogue = { origin: '', glossary: {}, phrases: {} };

const uses = extract();
const wanted = phrasesOf(uses);
for (const use of uses) for (const fault of faultsOfUse(use)) console.log(`${use.file}:${use.line} ${fault}`);

for (const language of Object.keys(LANGUAGES).filter((code) => code !== 'en')) {
  const file = join(ROOT, `languages/${language}.json`);
  const before = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Catalogue) : BLANK;
  const phrases = Object.fromEntries(wanted.map((phrase) => [phrase, before.phrases[phrase] ?? '']));
  writeFileSync(file, `${JSON.stringify({ ...before, phrases }, null, 2)}\n`);
  const faults = faultsOfCatalogue(wanted, { phrases });
  console.log(`${language}: ${faults.length} to mend, of ${wanted.length} phrases`);
  for (const fault of faults.slice(0, MOST_LISTED)) console.log(`  ${fault}`);
}
