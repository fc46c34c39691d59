import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { DOUBLE_PRESS } from '../../timing/time';
import { fit, missingIn, rowsOf } from './grid';
import { markFault } from './marks';
import { markSchema, MAX_COLUMNS, MAX_PLAYERS, settingsSchema, type Settings } from './settings';
import { paperAction, type Paper, type PaperCue } from './state';

const place = (count: number) =>
  z
    .int()
    .min(0)
    .max(count - 1);

function finish(state: Paper, _: unknown, { cue }: { cue: (name: PaperCue) => void }): Paper {
  cue('result');
  return { ...state, phase: 'over' };
}

/** A change of settings never throws a mark away. */
function wouldLose({ marks }: Paper, { columns, most }: Settings): Refusal | false {
  if (marks.some((row) => row.slice(columns).some((mark) => mark !== null)))
    return new Refusal('not-allowed', msg('There are marks beyond column {columns}. Clear them first.', { columns }));
  const above = most !== null && marks.some((row) => row.some((mark) => mark !== null && mark > most));
  return above && new Refusal('not-allowed', msg('There are marks above {most, number}. Change them first.', { most }));
}

export const actions = [
  paperAction({
    id: 'paper.collect',
    label: msg('Pens down: begin marking'),
    scenes: ['writing'],
    keys: ['Enter', 'n'],
    momentary: true,
    suggest: () => 'advance',
    run(state, _, { cue }) {
      cue('pensDown');
      return { ...state, phase: 'marking' };
    },
  }),
  paperAction({
    id: 'paper.showResult',
    label: msg('Show the result'),
    scenes: ['marking'],
    keys: ['Enter', 'n'],
    takesKeys: true,
    momentary: true,
    blocked: (state, cast) =>
      missingIn(state, cast) > 0 &&
      notNow(
        msg('The grid still needs {count, plural, one {# mark} other {# marks}}.', { count: missingIn(state, cast) }),
      ),
    suggest: () => 'advance',
    run: finish,
  }),
  paperAction({
    id: 'paper.showAnyway',
    label: msg('Show the result with marks missing'),
    scenes: ['marking'],
    keys: ['Enter', 'n'],
    momentary: true,
    confirm: { prompt: msg('press again to|show the result with marks missing'), gap: DOUBLE_PRESS },
    blocked: (state, cast) => missingIn(state, cast) === 0 && notNow(msg('No mark is missing.')),
    suggest: () => 'judge',
    describe: (state, _, cast) =>
      msg('Show the result with {count, plural, one {# mark} other {# marks}} missing', {
        count: missingIn(state, cast),
      }),
    explain: () => msg('A missing mark counts as 0, and can still be typed afterwards.'),
    run: finish,
  }),
  paperAction({
    id: 'paper.mark',
    label: msg('Type a mark'),
    params: z.strictObject({
      side: place(MAX_PLAYERS),
      column: place(MAX_COLUMNS).optional(),
      mark: markSchema.nullable(),
    }),
    rejects(state, { side, column = 0, mark }, _, cast) {
      const { columns, most } = state.settings;
      if (!rowsOf(state, cast).some((row) => row.side === side))
        return new Refusal('not-allowed', msg('The grid has no row {row}.', { row: side + 1 }));
      if (column >= columns)
        return new Refusal(
          'not-allowed',
          msg('The grid has only {columns, plural, one {# column} other {# columns}}.', { columns }),
        );
      return mark !== null && markFault(mark, most);
    },
    run(state, { side, column = 0, mark }, { cue }) {
      const row = state.marks[side] ?? [];
      if (row[column] === mark) return state;
      const marks = state.marks.with(side, row.with(column, mark));
      if (state.phase !== 'writing') return { ...state, marks };
      cue('pensDown');
      return { ...state, marks, phase: 'marking' };
    },
  }),
  paperAction({
    id: 'paper.configure',
    label: msg('Change the grid'),
    params: settingsSchema
      .partial()
      .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.'))),
    rejects: (state, change) => wouldLose(state, { ...state.settings, ...change }),
    run: (state, change) => fit({ ...state, settings: { ...state.settings, ...change } }),
  }),
];
