import fc from 'fast-check';
import type { Paper } from '@/lib/games/paper/state';
import type { Subject } from '../support/random-play';
import { act, type Show } from '../support/show';
import { gridOn, mark, marking, pub, START, writing } from './round';

const markAll = (show: Show) =>
  void show.play(
    ...gridOn(show).rows.flatMap(({ side, marks }) => marks.map((_, column) => mark(side, side % 2, column))),
  );

export const paperSubject: Subject<Paper> = {
  game: 'paper',
  samples: [
    [writing, act('paper.collect')],
    [() => pub(2).join('Ann').play(mark(0, 1), mark(1, 2)), act('paper.showResult')],
    [marking, act('paper.showAnyway')],
    [marking, mark(0, 7.5, 0)],
    [marking, act('paper.configure', { columns: 3 })],
  ],
  shared: [],
  options: fc.record({ columns: fc.constantFrom(1, 1, 3), most: fc.constantFrom(null, 10) }),
  forms: fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.nat(3), fc.constantFrom(null, 0, 3, 7.5, 12), fc.constantFrom(0, 0, 0, 1, 2))
        .map((cell) => mark(...cell)),
    },
    fc
      .record({ columns: fc.constantFrom(1, 2), most: fc.constantFrom(null, 5) })
      .map((settings) => act('paper.configure', { ...settings })),
  ),
  presses: fc.constantFrom(act('room.joinTeam', { team: 't1' }), act('room.joinTeam', { team: 't2' }), mark(0, 9)),
  shortcuts: {
    marked: markAll,
    teams: (show) => void show.play(act('room.endGame'), act('room.setTeams', { count: 3 }), START),
  },
  shown: () => [],
  disguise: (state) =>
    state.phase === 'over'
      ? state
      : { ...state, marks: state.marks.map((row) => row.map((one) => (one === null ? null : one === 1 ? 2 : 1))) },
};
