import { msg, type Words } from '../../language/words';
import { HAND_LIMIT, SPOILS_LIMIT } from './cards';
import { achieverOf, goalOf, lastRoundOf } from './goals';
import { NEIGHBOURS, TERRITORIES, TERRITORY_NAMES } from './map';
import { armiesOn, heldBy, mostDice, targetsOf, unclaimed, totalOf } from './position';
import { unready } from './setup/sealed';
import { PLAYERS, startingArmies } from './sides';
import { currentOf, isSealed, type Risk, type Route } from './state';

// What holds of every state that play can reach. Each check gives the reason why a state is not one.

const repeats = (items: readonly unknown[]) => new Set(items).size < items.length;

function sidesFault({ players, land, eliminated, current, battle, news }: Risk) {
  const named = [
    current,
    ...eliminated,
    ...players.map(({ fellTo }) => fellTo),
    battle?.defender,
    ...news.flatMap(({ by, whom }) => [by, whom]),
    ...TERRITORIES.map((at) => land[at].owner),
  ];
  if (named.some((place) => (place ?? 0) >= players.length)) return msg('It names a player who is not in the game.');
  if (repeats(players.map(({ colour }) => colour))) return msg('Two players share a colour.');
  return players.length > 2 && armiesOn(land, heldBy(land, null)) > 0 && msg('Only a game for two has neutrals.');
}

function cardsFault({ players, discards, setsTurnedIn, current, eliminated }: Risk) {
  if (repeats([...discards, ...players.flatMap(({ hand }) => hand)])) return msg('A card is in two places.');
  if (discards.length % 3 !== 0 || discards.length > setsTurnedIn * 3)
    return msg('The turned-in cards do not fit the number of sets.');
  const most = (place: number) =>
    eliminated.includes(place) ? 0 : place === current ? 2 * SPOILS_LIMIT : SPOILS_LIMIT;
  return players.some(({ hand }, place) => hand.length > most(place)) && msg('A hand has too many cards.');
}

function goalFault(state: Risk) {
  const { players, settings, eliminated, finish, pace, round } = state;
  const goal = goalOf(state);
  if (players.length < (goal.fewest ?? PLAYERS.min)) return msg('It has too few players for its goal.');
  if (players.some(({ mission, capital }) => (mission && !goal.deal) || (capital && !goal.opening)))
    return msg('It has a mission or a capital that its goal does not use.');
  if (players.some(({ fellTo }, place) => fellTo !== null && (fellTo === place || !eliminated.includes(place))))
    return msg('A player fell who cannot have.');
  if (!finish !== !settings.finish || (finish?.lastRound ?? round) !== round || pace.turns.length !== players.length)
    return msg('The finishing time is impossible.');
  return goal.fault?.(state) ?? false;
}

function sealedFault(state: Risk) {
  const { players, land, step, settings } = state;
  const misplaced = players.some(
    ({ placing, reserve }, place) =>
      placing &&
      (step.name !== 'together' ||
        totalOf(placing) !== reserve ||
        TERRITORIES.some((at) => placing[at] && land[at].owner !== place)),
  );
  if (misplaced) return msg('The unseen armies do not fit their owner’s.');
  if (!isSealed(step.name)) return false;
  const due =
    step.name === 'together'
      ? settings.placing === 'together' && players.every(({ reserve }) => reserve > 0)
      : goalOf(state).opening === step.name && players.every(({ reserve }) => reserve === 0);
  const landless = players.some((_, place) => heldBy(land, place).length === 0);
  return (!due || landless || unready(state).length === 0) && msg('There is nothing to choose.');
}

function setupFault(state: Risk) {
  const { players, land, step, current } = state;
  if (
    state.round + state.turns + state.setsTurnedIn + state.eliminated.length > 0 ||
    state.clock ||
    state.battle ||
    players.some(({ hand }) => hand.length > 0)
  )
    return msg('Play has begun before the setup has ended.');
  const held = players.map((_, place) => heldBy(land, place));
  if (
    players.some(({ reserve }, place) => reserve + armiesOn(land, held[place] ?? []) !== startingArmies(players.length))
  )
    return msg('The starting armies do not add up.');
  if (isSealed(step.name)) return false;
  if (step.name === 'deploy')
    return (
      (currentOf(state).reserve === 0 || held.some((own) => own.length === 0)) &&
      msg('There is nothing to place, or nowhere to place it.')
    );
  const claimed = TERRITORIES.length - unclaimed(land).length;
  const inTurn = held.every(
    (own, place) => own.length === Math.ceil((claimed - place) / players.length) && armiesOn(land, own) === own.length,
  );
  const left = TERRITORIES.length * (players.length === 2 ? 2 / 3 : 1) - claimed;
  return (
    (!inTurn || left < 1 || current !== claimed % players.length) && msg('The territories were not claimed in turn.')
  );
}

function playFault(state: Risk) {
  const { players, land, eliminated, current, step, settings, round } = state;
  const turnsFit = state.turns >= round && state.turns <= round * players.length;
  if (round < 1 || !turnsFit || round > (lastRoundOf(state) ?? round)) return msg('The round is impossible.');
  if (
    repeats(eliminated) ||
    players.some((_, place) => eliminated.includes(place) !== (heldBy(land, place).length === 0))
  )
    return msg('The eliminated players have to be those without a territory.');
  if (eliminated.includes(current)) return msg('An eliminated player has the turn.');
  // A mission can be completed with armies still in hand.
  const placing = step.name === 'cards' || step.name === 'place' || step.name === 'over';
  if (players.some(({ reserve }, place) => reserve > 0 && !(placing && place === current)))
    return msg('Armies are waiting to be placed out of turn.');
  if (state.clock && settings.turnSeconds === null) return msg('It has a clock that it does not use.');
  const alone = eliminated.length === players.length - 1;
  if (step.name !== 'over') {
    if (alone) return msg('The game goes on with one player left.');
    return achieverOf(state) !== undefined && msg('The game goes on with its goal reached.');
  }
  const reached = step.goal === settings.goal && achieverOf(state) !== undefined;
  const won = step.goal === 'world' ? alone : step.goal === 'rounds' ? round === lastRoundOf(state) : reached;
  return (
    (!won || state.clock !== null || (step.replay?.frame ?? 0) > state.turns) &&
    msg('The game is over with nobody having won.')
  );
}

function stepFault(state: Risk) {
  const { step, land, current, aim, settings } = state;
  const { hand, reserve } = currentOf(state);
  const open = ({ from, to }: Route) => targetsOf(state, from).includes(to);
  if (aim && !(step.name === 'attack' && open(aim))) return msg('The attack is impossible.');
  switch (step.name) {
    case 'cards':
    case 'place':
      if (step.spoils !== state.captured) return msg('The capture is impossible.');
      if (!step.spoils && hand.length > SPOILS_LIMIT) return msg('A hand has too many cards.');
      return (
        (hand.length > HAND_LIMIT ? step.name === 'place' : reserve === 0) &&
        msg('The reinforcements do not fit the hand.')
      );
    case 'attack':
    case 'fortify':
      return hand.length >= SPOILS_LIMIT && msg('A hand has too many cards.');
    case 'defend': {
      const { order } = step;
      const affordable =
        'dice' in order ? order.dice <= mostDice(land, order.from) : order.stopAt < land[order.from].armies;
      const chooses = settings.defence === 'choose' && land[order.to].owner !== null && land[order.to].armies > 1;
      return !(open(order) && affordable && chooses && hand.length < SPOILS_LIMIT) && msg('The attack is impossible.');
    }
    case 'occupy': {
      const own = [step.from, step.to].every((at) => land[at].owner === current);
      return (
        !(own && state.captured && NEIGHBOURS[step.from].includes(step.to) && land[step.to].armies <= 3) &&
        msg('The capture is impossible.')
      );
    }
    default:
      return false;
  }
}

export function faultIn(state: Risk): Words | false {
  const { step, land } = state;
  const empty = unclaimed(land).find((at) => step.name !== 'claim' || land[at].owner !== null);
  if (empty) return msg('{territory} has no army.', { territory: TERRITORY_NAMES[empty] });
  const settingUp = step.name === 'claim' || step.name === 'deploy' || isSealed(step.name);
  return (
    sidesFault(state) ||
    cardsFault(state) ||
    goalFault(state) ||
    sealedFault(state) ||
    (settingUp ? setupFault(state) : playFault(state)) ||
    stepFault(state)
  );
}
