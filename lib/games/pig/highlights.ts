import type { Highlight } from '../../room/ceremony/state';
import { countOf } from '../../words';
import type { Pig } from './state';
import type { Decision } from './turns';

/** Only a duel keeps its choices. */
export const highlights = ({ players }: Pig, history: unknown[]): Highlight[] =>
  (history as Decision[]).flatMap(({ by, held, turnScore }) =>
    held && turnScore > 0
      ? { title: 'Biggest hold', who: players[by] ?? '', detail: countOf(turnScore, 'point'), merit: turnScore }
      : [],
  );
