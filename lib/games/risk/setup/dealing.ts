import { shuffled } from '../../../random';
import type { PersonId } from '../../../engine/action';
import { finishFrom } from '../finish';
import { goalOf } from '../goals';
import { TERRITORIES, type Territory } from '../map';
import { unclaimed } from '../position';
import type { Options } from '../settings';
import { coloursFrom, startingArmies } from '../sides';
import { announce, changePlayer, playerAt, withArmies, type Land, type Risk, type RiskContext } from '../state';
import { nextPlayer } from '../turn';
import { rulesFrom } from './options';
import { afterPlacing } from './sealed';

/** With two players, the third of the map that they leave. */
const neutralShare = ({ players }: Risk) => (players.length === 2 ? TERRITORIES.length / 3 : 0);

function settle(state: Risk, owner: number, at: Territory): Risk {
  const land = { ...state.land, [at]: { owner, armies: state.land[at].armies + 1 } };
  return { ...changePlayer(state, owner, { reserve: playerAt(state, owner).reserve - 1 }), land };
}

/** The neutrals take what is left, and spread their armies evenly. */
function beginDeploying(state: Risk, { random }: RiskContext): Risk {
  const left = shuffled(unclaimed(state.land), random);
  const share = (place: number) => Math.ceil((startingArmies(2) - place) / left.length);
  const land = left.reduce((sofar, at, place) => withArmies(sofar, at, share(place)), state.land);
  return state.settings.placing === 'together'
    ? { ...state, land, current: 0, step: { name: 'together' } }
    : { ...state, land, step: { name: 'deploy' } };
}

export function claim(before: Risk, at: Territory, context: RiskContext): Risk {
  context.cue('place');
  const claimed = announce(settle(before, before.current, at), { kind: 'claimed' }, [at]);
  const state = { ...claimed, current: (before.current + 1) % before.players.length };
  return unclaimed(state.land).length > neutralShare(state) ? state : beginDeploying(state, context);
}

export function deploy(before: Risk, at: Territory, context: RiskContext): Risk {
  context.cue('place');
  const state = announce(settle(before, before.current, at), { kind: 'deployed' }, [at]);
  const current = nextPlayer(state, (place) => playerAt(state, place).reserve > 0);
  return current === undefined ? afterPlacing(state, context) : { ...state, current };
}

export function setUp(people: PersonId[], options: Options, context: RiskContext): Risk {
  const colours = coloursFrom(options.colours);
  const reserve = startingArmies(people.length);
  const settings = rulesFrom(options);
  const bare: Risk = {
    settings,
    players: people.map((id, place) => ({
      id,
      colour: playerAt({ players: colours }, place),
      hand: [],
      reserve,
      mission: null,
      capital: null,
      placing: null,
      fellTo: null,
    })),
    land: Object.fromEntries(TERRITORIES.map((at) => [at, { owner: null, armies: 0 }])) as Land,
    discards: [],
    setsTurnedIn: 0,
    eliminated: [],
    round: 0,
    turns: 0,
    current: 0,
    step: { name: 'claim' },
    captured: false,
    bonusTaken: false,
    clock: null,
    pace: { since: context.now, turns: people.map(() => []) },
    finish: finishFrom(settings, context.now),
    aim: null,
    battle: null,
    news: [],
    serial: 0,
  };
  const empty = goalOf(bare).deal?.(bare, context.random) ?? bare;
  if (settings.territories === 'claimed') return empty;
  // Dealing from the last seat gives any odd territories to those who move last.
  const dealt = shuffled(TERRITORIES, context.random)
    .slice(neutralShare(empty))
    .reduce((state, at, card) => settle(state, people.length - 1 - (card % people.length), at), empty);
  return beginDeploying(dealt, context);
}
