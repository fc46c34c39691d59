import { z } from 'zod';
import type { Cast } from '../../engine/game';
import { notNow, Refusal } from '../../refusal';
import { DOUBLE_PRESS } from '../../timing/time';
import { countOf } from '../../words';
import { fit, missingIn, rowsOf } from './grid';
import { markFault } from './marks';
import { markSchema, MAX_COLUMNS, MAX_PLAYERS, settingsSchema, type Settings } from './settings';
import { paperAction, type Paper, type PaperCue } from './state';

const place = (count: number) =>
  z
    .int()
    .min(0)
    .max(count - 1);

const missing = (state: Paper, cast: Cast) => countOf(missingIn(state, cast), 'mark');

function finish(state: Paper, _: unknown, { cue }: { cue: (name: PaperCue) => void }): Paper {
  cue('result');
  return { ...state, phase: 'over' };
}

/** A change of settings never throws a mark away. */
function wouldLose({ marks }: Paper, { columns, most }: Settings): Refusal | false {
  if (marks.some((row) => row.slice(columns).some((mark) => mark !== null)))
    return new Refusal('not-allowed', `There are marks beyond column ${columns}. Clear them first.`);
  const above = most !== null && marks.some((row) => row.some((mark) => mark !== null && mark > most));
  return above && new Refusal('not-allowed', `There are marks above ${most}. Change them first.`);
}

export const actions = [
  paperAction({
    id: 'paper.collect',
    label: 'Pens down: begin marking',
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
    label: 'Show the result',
    scenes: ['marking'],
    keys: ['Enter', 'n'],
    takesKeys: true,
    momentary: true,
    blocked: (state, cast) => missingIn(state, cast) > 0 && notNow(`The grid still needs ${missing(state, cast)}.`),
    suggest: () => 'advance',
    run: finish,
  }),
  paperAction({
    id: 'paper.showAnyway',
    label: 'Show the result with marks missing',
    scenes: ['marking'],
    keys: ['Enter', 'n'],
    momentary: true,
    confirm: { prompt: 'show the result with marks missing', gap: DOUBLE_PRESS },
    blocked: (state, cast) => missingIn(state, cast) === 0 && notNow('No mark is missing.'),
    suggest: () => 'judge',
    describe: (state, _, cast) => `Show the result with ${missing(state, cast)} missing`,
    explain: () => 'A missing mark counts as 0, and can still be typed afterwards.',
    run: finish,
  }),
  paperAction({
    id: 'paper.mark',
    label: 'Type a mark',
    params: z.strictObject({
      side: place(MAX_PLAYERS),
      column: place(MAX_COLUMNS).optional(),
      mark: markSchema.nullable(),
    }),
    rejects(state, { side, column = 0, mark }, _, cast) {
      const { columns, most } = state.settings;
      if (!rowsOf(state, cast).some((row) => row.side === side))
        return new Refusal('not-allowed', `The grid has no row ${side + 1}.`);
      if (column >= columns) return new Refusal('not-allowed', `The grid has only ${countOf(columns, 'column')}.`);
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
    label: 'Change the grid',
    params: settingsSchema.partial().refine((change) => Object.keys(change).length > 0, 'Name at least one setting.'),
    rejects: (state, change) => wouldLose(state, { ...state.settings, ...change }),
    run: (state, change) => fit({ ...state, settings: { ...state.settings, ...change } }),
  }),
];
