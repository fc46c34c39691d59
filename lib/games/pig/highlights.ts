import { msg } from '../../language/words';
import { type Highlight, type Mention } from '../../room/ceremony/state';
import type { Pig } from './state';
import type { Decision } from './turns';

/** Only a duel keeps its choices. */
export const highlights = ({ players }: Pig, history: unknown[]): Highlight[] =>
  (history as Decision[]).flatMap(({ by, held, turnScore }) =>
    held && turnScore > 0 ? { kind: 'hold', who: players[by] ?? '', figure: turnScore, merit: turnScore } : [],
  );

export const mentions: Record<string, Mention> = {
  hold: {
    title: msg('Biggest hold'),
    detail: ({ figure }) => msg('{count, plural, one {# point} other {# points}}', { count: figure }),
  },
};
