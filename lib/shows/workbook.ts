import { msg } from '../language/words';
import type { Say } from '../language/translator';
import type { Game } from '../engine/game';
import { USUAL_CHOICE } from '../questions/choice';
import type { FoundProblem } from '../questions/import/found';
import type { Preview } from '../questions/import/preview';
import { inSheet, swapNotice, tidy } from '../questions/import/rows';
import { questionKey, type Question } from '../questions/question';
import { Refusal } from '../refusal';
import { MAX_ITEMS, plainRound } from '../room/rounds/items';
import type { Round } from '../room/rounds/state';
import { LONGEST } from '../room/stage/state';
import { shortened } from '../words';

// How a file's questions become rounds.

export interface ImportedRounds {
  items: Omit<Round, 'id'>[];
  /** The first of them. */
  problems: FoundProblem<string>[];
  total: { questions: number; problems: number };
}

interface FileRound {
  title: string;
  questions: Question[];
  /** The round that asks them, once they are a pack. */
  round: (pack: string) => Omit<Round, 'id'>;
}

/** What a spreadsheet calls a sheet that nobody has named. */
const UNNAMED = /^((sheet|tabelle|feuil|hoja|foglio|planilha|blad) ?1)?$/i;

/** A room never asks a question twice, so one that is repeated would leave its round short. */
function withoutRepeats(questions: Preview['questions']) {
  const firsts = new Map<string, Preview['questions'][number]>();
  const problems: FoundProblem[] = [];
  const several = questions.some(({ sheet }) => sheet !== questions[0]?.sheet);
  for (const one of questions) {
    const first = firsts.get(questionKey(one.question));
    if (!first) firsts.set(questionKey(one.question), one);
    else {
      const { row, sheet = '' } = first;
      const message =
        first.sheet === one.sheet
          ? msg('This question is also in row {row}.', { row })
          : msg('This question is also in row {row} of "{sheet}".', { row, sheet });
      problems.push({ row: one.row, message: several ? inSheet(one.sheet ?? '', message) : message });
    }
  }
  return { kept: [...firsts.values()], problems };
}

/** In the file's order, for the first game that asks a set number. `name` titles a round that the file does not. */
export function roundsOf(
  preview: Preview,
  name: string,
  games: readonly Game[],
  say: Say,
): { rounds: FileRound[]; problems: FoundProblem[] } | Refusal {
  const game = games.find(({ questions }) => questions?.asking);
  const asking = game?.questions?.asking;
  if (!game || !asking) return new Refusal('not-allowed', msg('No game here asks a set number of questions.'));
  const { kept, problems: repeats } = withoutRepeats(preview.questions);
  const groups = new Map<string, { title: string; questions: Question[] }>();
  const several = kept.some(({ sheet }) => sheet !== kept[0]?.sheet);
  for (const { sheet = '', round = '', question } of kept) {
    const title = round || (!several && UNNAMED.test(sheet) ? name : tidy(sheet)) || name;
    const key = `${sheet}\n${round}`;
    const group = groups.get(key) ?? { title: shortened(title, LONGEST.title), questions: [] };
    groups.set(key, group);
    group.questions.push(question);
  }
  if (groups.size === 0)
    return new Refusal('bad-file', preview.problems[0]?.message ?? msg('The file has no questions.'));
  if (groups.size > MAX_ITEMS)
    return new Refusal(
      'bad-file',
      msg('The file names {count, plural, one {# round} other {# rounds}}, and an evening has up to {most}.', {
        count: groups.size,
        most: MAX_ITEMS,
      }),
    );

  const rounds = [...groups.values()].map(({ title, questions }): FileRound => {
    const options = asking.options(Math.min(questions.length, asking.most));
    const choice = (pack: string) => ({ ...USUAL_CHOICE, packs: [pack], order: 'file' as const });
    return {
      title,
      questions,
      round: (pack) => ({ ...plainRound(game, say), title, options, questions: choice(pack) }),
    };
  });
  const overlong = rounds
    .filter(({ questions }) => questions.length > asking.most)
    .map(({ title, questions }) => ({
      row: null,
      message: msg(
        '"{title}" has {count, plural, one {# question} other {# questions}}, and a round asks up to {most}. The rest are in its pack.',
        { title, count: questions.length, most: asking.most },
      ),
    }));
  const swapped = preview.swapped > 0 ? [{ row: null, message: swapNotice(preview.swapped) }] : [];
  return { rounds, problems: [...swapped, ...overlong, ...preview.problems, ...repeats] };
}
