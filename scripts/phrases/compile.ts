// Writes what pages fetch: each part of each catalogue, compiled, in public/phrases.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compiled } from '@/lib/language/catalogue';
import { LANGUAGES, PSEUDO, type Language } from '@/lib/language/languages';
import { shortKey } from '@/lib/language/short-key';
import { withoutContext } from '@/lib/language/words';
import { readPhrases } from '@/server/translators';
import { extract, phrasesOf, ROOT } from './extract';
import { filesOfParts } from './parts';

const folder = join(ROOT, 'public/phrases');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

const uses = extract();
const parts = new Map(
  (await filesOfParts()).map(([part, files]) => [part, phrasesOf(uses.filter(({ file }) => files.has(file)))]),
);

for (const language of [...Object.keys(LANGUAGES), PSEUDO] as Language[]) {
  const translations = readPhrases(join(ROOT, 'languages'), language);
  for (const [part, phrases] of parts) {
    const held = part.startsWith('phone-') ? parts.get('phone') : [];
    const entries = phrases.flatMap((phrase) => {
      const message = compiled(phrase, language, translations);
      // A page shows a phrase that it has no entry for as it is written.
      return held?.includes(phrase) || message === withoutContext(phrase) ? [] : [[shortKey(phrase), message]];
    });
    writeFileSync(join(folder, `${language}.${part}.json`), JSON.stringify(Object.fromEntries(entries)));
  }
}
