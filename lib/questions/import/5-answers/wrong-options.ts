import { msg, sentences } from '../../../language/words';
import { recast } from '../3-columns/column-doubts';
import type { Doubt } from '../corrections';
import { isDoubtfulLetter, optionMeant, severalRight } from './right-answer';
import { letterFor, quote, SAMPLE_ROWS } from '../rows';
import type { Candidate, Columns, Table } from '../table';

/** Whether a row's answer is one of its options. A 2 beside 3 and 4 could be a place, or the answer itself. */
function standing(candidate: Candidate, places: number[]): 'listed' | 'unlisted' | 'either' {
  if (optionMeant(candidate, 'text', places)) return 'listed';
  if (optionMeant(candidate, 'letter', places)) return isDoubtfulLetter(candidate) ? 'either' : 'listed';
  if (optionMeant(candidate, 'numberFrom1', places) ?? optionMeant(candidate, 'numberFrom0', places)) {
    return candidate.options.some((option) => /^\W?\d/.test(option)) ? 'either' : 'listed';
  }
  const meanings = ['textOrLetter', 'numberFrom1', 'numberFrom0'] as const;
  return meanings.some((one) => severalRight(candidate, one, places).length > 0) ? 'listed' : 'unlisted';
}

/** Under "Answer, Option 1, Option 2" some files list only the wrong ones. */
export function doubtOverOptions(
  table: Table,
  { options, places }: Columns,
  candidates: Candidate[],
): Doubt | undefined {
  const sample = candidates.filter((candidate) => candidate.answer && candidate.options.length > 0 && !candidate.fault);
  const rows = sample.slice(0, SAMPLE_ROWS).map((candidate) => ({ candidate, standing: standing(candidate, places) }));
  const [listed = [], unlisted = [], either = []] = ['listed', 'unlisted', 'either'].map((kind) =>
    rows.filter((row) => row.standing === kind),
  );
  const example = unlisted.length > listed.length ? unlisted[0] : listed.length === 0 ? either[0] : undefined;
  if (!example) return undefined;

  const { row, text, answer } = example.candidate;
  const values = { row, answer: quote(answer), columns: options.map(letterFor).join(', ') };
  const advice =
    example.standing === 'either'
      ? msg(
          'If columns {columns} hold only wrong answers, head them "Wrong 1", "Wrong 2" and so on, or the answers "Answer (from 1)" or "Answer (letter)".',
          { columns: values.columns },
        )
      : msg('If columns {columns} hold only wrong answers, head them "Wrong 1", "Wrong 2" and so on.', {
          columns: values.columns,
        });
  return {
    problem: sentences(
      msg('The answer {answer} in row {row} is not one of the options, like most others.', {
        answer: values.answer,
        row,
      }),
      advice,
    ),
    query: {
      text: msg(
        'Row {row} asks {question} and gives {answer}, which is not among its options. Do columns {columns} hold only wrong answers?',
        { ...values, question: quote(text) },
      ),
      choices: [
        recast(table, msg('Yes: the right answer is {answer}', { answer: quote(answer) }), [[options, 'wrong']]),
        {
          label: msg('No: it is one of {options}', {
            options: example.candidate.options.slice(0, 8).map(quote).join(', '),
          }),
          corrections: { amongOptions: true },
        },
      ],
    },
  };
}
