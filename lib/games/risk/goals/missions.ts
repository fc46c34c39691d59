import { msg } from '../../../language/words';
import { shuffled } from '../../../random';
import { playerAt, type Risk } from '../state';
import type { Goal } from './goal';
import { MISSION_CARDS, missionsFor } from './mission-cards';
import type { Task } from './task';

const deckOf = ({ players }: Risk) => missionsFor(players.map(({ colour }) => colour));

function task(state: Risk, place: number): Task | null {
  const { mission } = playerAt(state, place);
  const card = mission && MISSION_CARDS[mission];
  if (card?.kind !== 'destroy') return card;
  const rival = state.players.findIndex(({ colour }) => colour === card.colour);
  const { fellTo } = playerAt(state, rival);
  const forestalled = fellTo !== null && fellTo !== place && state.settings.targetFalls === 'territories';
  return rival === place || forestalled
    ? { ...MISSION_CARDS['hold-24'], insteadOf: rival }
    : { kind: 'destroy', rival };
}

export const missions: Goal = {
  label: msg('Missions'),
  title: () => msg('Complete your secret mission'),
  fewest: 3,
  option: 'targetFalls',
  secret: true,
  fixed: true,
  imposes: { territories: 'dealt' },
  task,

  deal(state, random) {
    const drawn = shuffled(deckOf(state), random);
    return { ...state, players: state.players.map((player, place) => ({ ...player, mission: drawn[place] ?? null })) };
  },

  fault(state) {
    const { players, eliminated } = state;
    const held = deckOf(state).filter((card) => players.some(({ mission }) => mission === card));
    if (held.length < players.length) return msg('Each player needs a mission of their own, against no unused colour.');
    return eliminated.some((place) => playerAt(state, place).fellTo === null) && msg('A player fell to nobody.');
  },
};
