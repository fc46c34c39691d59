import { risingValue } from '@/lib/games/risk/cards';
import { armiesOf } from '@/lib/games/risk/counts';
import { chanceOfTaking, percent } from '@/lib/games/risk/odds';
import { currentOf, isSealed, moverOf, type Land, type News, type Route } from '@/lib/games/risk/state';
import type { RiskView } from '@/lib/games/risk/views';
import { listOf } from '@/lib/words';
import { ownerName, type Sides } from './look';

// Phrases that more than one screen uses.

export const oddsOf = (land: Land, { from, to }: Route, stopAt = 1): string =>
  percent(chanceOfTaking(land[from].armies - stopAt, land[to].armies));

export const deedOf = (game: Sides, { did, whom }: News): string =>
  whom === null ? did : `${did} ${ownerName(game, whom)}`;

export const nextSetOf = ({ settings, setsTurnedIn }: RiskView): string =>
  settings.sets === 'fixed' ? '4–10' : String(risingValue(setsTurnedIn));

export const isLastRound = ({ round, lastRound, step }: RiskView): boolean =>
  round === lastRound && step.name !== 'over';

/** Who has the move, and what they are doing. */
export function doingOf(game: RiskView): string {
  const { reserve } = currentOf(game);
  const deed = {
    claim: 'claims a territory',
    deploy: `has ${reserve} to place`,
    together: 'places their armies',
    capitals: 'chooses a capital',
    cards: 'looks for a set',
    place: `places ${armiesOf(reserve)}`,
    attack: 'attacks',
    defend: 'defends',
    occupy: 'moves in',
    fortify: 'fortifies',
    over: 'had the last turn',
  }[game.step.name];
  return `${isSealed(game.step.name) ? 'Everyone' : ownerName(game, moverOf(game))} ${deed}`;
}

export function winnersOf({ players }: RiskView): string {
  const names = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return names.length === 1
    ? `${names[0]} wins!`
    : `${names.length > 2 ? `${names.length} players` : listOf(names)} share the win!`;
}
