import { msg } from '../../../language/words';
import { playerAt } from '../state';
import type { Goal } from './goal';

/** How many capitals the short form needs beside one's own. With three players that is all of them. */
const shortForm = (players: number) => (players < 5 ? 2 : 3);

export const capitals: Goal = {
  label: msg('cities|Capitals'),
  title: (settings) =>
    settings.capitals === 'all' ? msg('Hold every capital') : msg('Hold your capital and take others'),
  fewest: 3,
  option: 'capitals',
  fixed: true,
  opening: 'capitals',

  task(state, place) {
    const { players, settings, round } = state;
    const own = playerAt(state, place).capital;
    // Until play begins they are secret.
    if (round === 0 || !own) return null;
    const others = players.flatMap(({ capital }) => (capital && capital !== own ? capital : []));
    const count = settings.capitals === 'all' ? others.length : shortForm(players.length);
    return { kind: 'capitals', own, others, count };
  },

  fault({ players, round, step, land, discards }) {
    const chosen = players.flatMap(({ capital }) => capital ?? []);
    if (round === 0) {
      const early = step.name !== 'capitals' && chosen.length > 0;
      const foreign = players.some(({ capital }, place) => capital && land[capital].owner !== place);
      return (early || foreign) && msg('A capital is impossible.');
    }
    if (new Set(chosen).size < players.length) return msg('Each player needs a capital of their own.');
    const cards = [...discards, ...players.flatMap(({ hand }) => hand)];
    return chosen.some((at) => cards.includes(at)) && msg('A capital’s card is in play.');
  },
};
