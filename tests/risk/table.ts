import { countdown } from '@/lib/timing/countdown';
import { CARDS, kindOf, type Card, type Kind } from '@/lib/games/risk/cards';
import { finishFrom } from '@/lib/games/risk/finish';
import type { Mission } from '@/lib/games/risk/goals/mission-cards';
import { TERRITORIES, type Territory } from '@/lib/games/risk/map';
import { settingsFrom, type Options } from '@/lib/games/risk/settings';
import { coloursFrom } from '@/lib/games/risk/sides';
import type { Land, Owner, Risk, Step } from '@/lib/games/risk/state';
import { frameOf } from '@/lib/games/risk/story';
import type { RiskOperatorView, RiskSeatView } from '@/lib/games/risk/views';
import { act, Show, type Move } from '../support/show';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

const THREE = NAMES.slice(0, 3);

/** People on phones. A name such as `Tin:hard` is a bot. */
export function lobby(names = THREE, seed = 1) {
  const show = new Show([], seed);
  for (const [name, bot] of names.map((one) => one.split(':'))) {
    if (bot) show.play(act('room.addPlayer', { name, bot }));
    else show.join(name);
  }
  return show;
}

export const start = (options: Options = {}, names = THREE, seed = 1) =>
  lobby(names, seed).play(act('room.startGame', { game: 'risk', options }));

/** A game in mid-play. Whatever is left out is as in the first turn of Ann, Bo and Cy, with Ann attacking. */
export interface Layout extends Partial<Omit<Risk, 'settings' | 'players' | 'land' | 'step'>> {
  names?: string[];
  options?: Options;
  /** Each one's owner and armies. */
  land?: Partial<Record<Territory, [Owner, number]>>;
  /** The other territories go round these owners, with one army each. Left out, round all the players. */
  rest?: Owner[];
  hands?: Card[][];
  /** By place. Either one sets the goal too. */
  missions?: Mission[];
  capitals?: Territory[];
  step?: Step | 'cards' | 'place' | 'attack' | 'fortify';
  /** The current player's. Left out, 3 while turning in cards or placing. */
  reserve?: number;
}

function stepFrom(step: NonNullable<Layout['step']>): Step {
  if (typeof step !== 'string') return step;
  return step === 'cards' || step === 'place' ? { name: step, spoils: false } : { name: step };
}

function stateFrom(layout: Layout): Risk {
  const { missions, capitals, ...board } = layout;
  const { names = THREE, options = {}, land: given = {}, rest, hands = [], step: at, reserve, ...fields } = board;
  const { current = 0, round = 1 } = fields;
  const places = names.map((_, place) => place);
  const owners = rest ?? places;
  const land = Object.fromEntries(
    TERRITORIES.map((territory, n) => {
      const [owner, armies] = given[territory] ?? [owners[n % owners.length], 1];
      return [territory, { owner, armies }];
    }),
  ) as Land;
  const settings = settingsFrom({
    ...options,
    ...(missions && { goal: 'missions' }),
    ...(capitals && { goal: 'capitals' }),
  });
  const eliminated = places.filter((place) => !Object.values(land).some(({ owner }) => owner === place));
  const step = stepFrom(at ?? 'attack');
  return {
    settings,
    players: places.map((place) => ({
      id: `p${place + 1}`,
      colour: coloursFrom(options.colours)[place],
      hand: hands[place] ?? [],
      reserve: place === current ? (reserve ?? ('spoils' in step ? 3 : 0)) : 0,
      mission: missions?.[place] ?? null,
      capital: capitals?.[place] ?? null,
      placing: null,
      fellTo: missions && eliminated.includes(place) ? current : null,
    })),
    land,
    discards: [],
    setsTurnedIn: (fields.discards?.length ?? 0) / 3,
    eliminated,
    round,
    turns: (round - 1) * names.length + current + 1,
    current,
    step,
    captured: step.name === 'occupy' || ('spoils' in step && step.spoils),
    bonusTaken: false,
    clock: settings.turnSeconds && step.name !== 'over' ? countdown(settings.turnSeconds * 1000) : null,
    pace: { since: null, turns: places.map(() => []) },
    finish: finishFrom(settings, Date.UTC(2030, 0, 1)),
    aim: null,
    battle: null,
    news: [],
    serial: 0,
    ...fields,
  };
}

/** A layout as a saved game, in which every earlier turn had the same board. */
export function saveOf(layout: Layout = {}) {
  const { names = THREE } = layout;
  const state = stateFrom(layout);
  const history = Array.from({ length: state.turns }, (_, turn) =>
    frameOf({ ...state, round: Math.floor(turn / names.length) + 1, current: turn % names.length }),
  );
  return {
    format: 'showcaller-save',
    version: 1,
    game: 'risk',
    gameVersion: 2,
    people: names.map((one, place) => ({
      id: `p${place + 1}`,
      name: one.split(':')[0],
      bot: one.split(':')[1] ?? null,
    })),
    state,
    history: state.step.name === 'over' ? [...history, frameOf(state)] : history,
    questions: [],
    asked: [],
  };
}

export const load = (file: unknown) => act('room.loadGame', { file });

/** A layout loaded into a room of its players. As in any loaded game, the clock waits for the first move. */
export const arrange = (layout: Layout = {}, seed = 1) => lobby(layout.names, seed).play(load(saveOf(layout)));

export const gameOn = (show: Show) => show.operator.game as RiskOperatorView & { finished: boolean };

export const stateOf = (show: Show) => show.room.play?.state as Risk;

/** From the console. */
export const move = (action: string, params?: object): Move => act(`risk.${action}`, params);

export const from = (by: string, action: string, params?: object): Move => ({ ...move(action, params), by });

const KINDS: Record<string, Kind> = { i: 'infantry', c: 'cavalry', a: 'artillery', w: 'wild' };

/** Hands from the initials of their kinds, such as `deal('iic', 'aw')`. They are drawn from Australia backwards. */
export function deal(...hands: string[]): Card[][] {
  const deck = CARDS.toReversed();
  const draw = (initial: string) =>
    deck.splice(
      deck.findIndex((card) => kindOf(card) === KINDS[initial]),
      1,
    );
  return hands.map((hand) => [...hand].flatMap(draw));
}

/** The border that most tests fight over. */
export const STRAIT = { from: 'alaska', to: 'kamchatka' } as const;

/** Ann in Alaska and Bo in Kamchatka, with these armies. */
export const strait = (ours: number, theirs: number, layout: Layout = {}): Layout => ({
  ...layout,
  land: { alaska: [0, ours], kamchatka: [1, theirs], ...layout.land },
});

/** The same with Cy holding all the rest, so that nothing else gets in the way. Bo has Japan to fall back on. */
export const corner = (ours: number, theirs: number, layout: Layout = {}) =>
  arrange(strait(ours, theirs, { rest: [2], ...layout, land: { japan: [1, 1], ...layout.land } }));

/** Three sixes against two ones. */
export const SURE_WIN = [6, 6, 6, 1, 1];

/** Such as "Ann 3, Bo 1". */
export function holders(show: Show, ...territories: Territory[]) {
  const { land, players } = gameOn(show);
  return territories.map((at) => `${players[land[at].owner ?? -1]?.name ?? 'Neutral'} ${land[at].armies}`).join(', ');
}

/** Such as "Ann place". */
export function turnOn(show: Show) {
  const { players, current, step } = gameOn(show);
  return `${players[current].name} ${step.name}`;
}

/** Places all that is due on one territory, and passes. */
export function idleTurn(show: Show) {
  const { land, current, players } = stateOf(show);
  const home = TERRITORIES.find((at) => land[at].owner === current) as Territory;
  const { reserve } = players[current];
  return show.play(reserve > 0 ? move('place', { armies: { [home]: reserve } }) : 0, move('pass'));
}

/** For a layout's `land`. */
export const holding = (owner: number, territories: readonly Territory[], armies = 1): Layout['land'] =>
  Object.fromEntries(territories.map((at) => [at, [owner, armies]]));

export const seatOf = (show: Show, name: string) => show.phone(name).game as RiskSeatView;

export const ranksOn = (show: Show) => gameOn(show).players.map(({ rank }) => rank);
