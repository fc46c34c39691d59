import { setImmediate as breathe } from 'node:timers/promises';
import { FOUND_AT_ONCE, type Findings } from '@/lib/questions/catalogue';
import { questionKey, type Pack, type Question } from '@/lib/questions/question';
import { matcherOf } from '../words';
import { digestOf } from './pack-edits';
import type { PackLibrary } from './packs';

/** A few milliseconds' work. */
const AT_A_TIME = 1000;

const wordsOf = ({
  text,
  answer,
  options = [],
  accepted = [],
  explanation,
  category,
  difficulty,
  note,
  media,
}: Question) =>
  [text, answer, ...options, ...accepted, explanation, category, difficulty, note, media?.kind].join('\n');

/** The questions that have every word somewhere, in any case and with or without accents. */
export async function search(
  library: PackLibrary,
  packs: readonly Pack[],
  typed: string,
  offset: number,
): Promise<Findings> {
  const matches = matcherOf(typed);
  const findings: Findings = { total: 0, found: [] };
  const versions = packs.map(({ id, questions }) => ({ pack: id, questions, revision: library.revisionOf(id) }));
  for (const { questions, ...where } of versions) {
    for (const [place, question] of questions.entries()) {
      if (place % AT_A_TIME === 0) await breathe();
      if (matches && !matches(wordsOf(question))) continue;
      if (++findings.total > offset && findings.found.length < FOUND_AT_ONCE)
        findings.found.push({
          ...where,
          place,
          question,
          digest: digestOf(question),
          lastAsked: library.lastAsked.get(questionKey(question)) ?? null,
        });
    }
  }
  return findings;
}
