import { TERRITORY_NAMES, type Territory } from '@/lib/games/risk/map';
import { msg, type Words } from '@/lib/language/words';
import { say } from '../../../_language/say';
import { BOARD } from './board';

/** Where the map has no room for the whole name. */
const SHORT_NAMES: Partial<Record<Territory, Words>> = {
  'northwest-territory': msg('short territory|Northwest Terr.'),
  'western-united-states': msg('short territory|Western US'),
  'eastern-united-states': msg('short territory|Eastern US'),
  'great-britain': msg('short territory|Britain'),
  'northern-europe': msg('short territory|N. Europe'),
  'western-europe': msg('short territory|W. Europe'),
  'southern-europe': msg('short territory|S. Europe'),
};

/** A territory's name on the map, on two lines where the board leaves room for two. */
export function linesOf(at: Territory): string[] {
  const name = say(SHORT_NAMES[at] ?? TERRITORY_NAMES[at]);
  const halves = BOARD.territories[at].label.lines.length > 1 && /^(.+[ -])(.+)$/.exec(name);
  return halves ? halves.slice(1).map((half) => half.trim()) : [name];
}

/** Everything that finds a territory when it is typed. Its id has the words of its English name. */
export const namesOf = (at: Territory) => ({
  at,
  label: say(TERRITORY_NAMES[at]),
  alias: linesOf(at).join(' '),
  english: [at, BOARD.territories[at].label.lines.join(' ')],
});
