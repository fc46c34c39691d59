import { listOf, msg, type Words } from '@/lib/language/words';
import { risingValue } from '@/lib/games/risk/cards';
import { chanceOfTaking, percent } from '@/lib/games/risk/odds';
import { currentOf, moverOf, type Land, type Route } from '@/lib/games/risk/state';
import type { TurnStep } from '@/lib/games/risk/steps';
import type { RiskView } from '@/lib/games/risk/views';
import { say, t } from '../../_language/say';
import { ownerName } from './look';

// Phrases that more than one screen uses.

export const oddsOf = (land: Land, { from, to }: Route, stopAt = 1): string =>
  say(percent(chanceOfTaking(land[from].armies - stopAt, land[to].armies)));

/** A turn's steps, as short as they can be. */
export const STEP_NAMES: Record<TurnStep, Words> = {
  cards: msg('step of a turn|cards'),
  place: msg('step of a turn|place'),
  attack: msg('step of a turn|attack'),
  fortify: msg('step of a turn|fortify'),
};

export const nextSetOf = ({ settings, setsTurnedIn }: RiskView): string =>
  settings.sets === 'fixed' ? '4–10' : String(risingValue(setsTurnedIn));

export const isLastRound = ({ round, lastRound, step }: RiskView): boolean =>
  round === lastRound && step.name !== 'over';

/** Who has the move, and what they are doing. */
export function doingOf(game: RiskView): string {
  const { reserve } = currentOf(game);
  const player = ownerName(game, moverOf(game));
  const doing = {
    claim: msg('{player} claims a territory', { player }),
    deploy: msg('{player} has {reserve, plural, one {# to place} other {# to place}}', { player, reserve }),
    together: msg('Everyone places their armies'),
    capitals: msg('Everyone chooses a capital'),
    cards: msg('{player} looks for a set', { player }),
    place: msg('{player} places {reserve, plural, one {# army} other {# armies}}', { player, reserve }),
    attack: msg('{player} attacks', { player }),
    defend: msg('{player} defends', { player }),
    occupy: msg('{player} moves in', { player }),
    fortify: msg('{player} fortifies', { player }),
    over: msg('{player} had the last turn', { player }),
  };
  return say(doing[game.step.name]);
}

export function winnersOf({ players }: RiskView): string {
  const names = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (names.length === 1) return t('{name} wins!', { name: listOf(names) });
  return names.length > 2
    ? t('{count, plural, one {# player shares} other {# players share}} the win!', { count: names.length })
    : t('{names} share the win!', { names: listOf(names) });
}
