import { z } from 'zod';
import { eitherOf, keyOf, msg, type Words } from '../language/words';
import { botActions } from '../room/people/bot-actions';
import { checkActions } from '../room/people/check-actions';
import { claimActions } from '../room/people/claim-actions';
import type { RoomAction } from '../room/define-action';
import { brandingActions } from '../room/stage/branding-actions';
import { gameActions } from '../room/rounds/game-actions';
import { loadAction } from '../room/saves/actions';
import { peopleActions } from '../room/people/actions';
import { vettingActions } from '../room/people/vetting/actions';
import { questionsAction } from '../room/rounds/question-actions';
import { remoteActions } from '../room/remote/actions';
import { revealActions, scoreActions } from '../room/scores/actions';
import { settingsActions } from '../room/settings/actions';
import { coverActions, stageActions } from '../room/stage/actions';
import { botsHaveTheMove } from './bots';
import { castOf } from './cast';
import { pauseClipAction } from './clips';
import type { Game } from './game';
import { playOut } from './playing';
import { LOBBY } from '../room/room';
import { ceremonyActions, soundActions } from '../room/ceremony/actions';
import { isCovered } from '../room/ceremony/scenes';
import { followsOrder } from '../room/rounds/order';
import { orderActions } from '../room/rounds/order-actions';
import { seatActions } from '../room/rounds/seat-actions';
import { jokerActions } from '../room/scores/jokers';
import { reviewAction } from '../room/scores/review';
import { teamActions } from '../room/teams/actions';
import { stateOf } from './state';
import { undoActions } from './undo-actions';

/** Turns a game's action into one on the room. Its scenes see to it that it is asked only while that game is on. */
function lift(game: Game, action: Game['actions'][number]): RoomAction {
  const inRoom = (scene: string) => `${game.id}.${scene}`;
  return {
    ...action,
    scenes: (action.scenes ?? Object.keys(game.scenes)).map(inRoom),
    confirm: action.confirm && { ...action.confirm, scenes: action.confirm.scenes?.map(inRoom) },
    interpret:
      action.interpret && ((room, sent, site) => action.interpret?.(room.play?.state, sent, castOf(room, site))),
    repeats: (room) => action.repeats?.(room.play?.state) ?? false,
    minor: (room, actor) => action.minor?.(room.play?.state, actor) ?? false,
    blocked: (room, site) => action.blocked?.(stateOf(room, site), castOf(room, site)) ?? false,
    rejects: (room, params, actor, site) =>
      action.rejects?.(stateOf(room, site), params, actor, castOf(room, site)) ?? false,
    suggest: (room, params, site) =>
      action.suggest !== undefined &&
      !isCovered(room) &&
      !botsHaveTheMove(room, site) &&
      // The running order goes on, where a game alone would offer to play again.
      !(room.play?.final && followsOrder(room)) &&
      action.suggest(stateOf(room, site), params, castOf(room, site)),
    propose: action.propose && ((room, site) => action.propose?.(stateOf(room, site), castOf(room, site))),
    describe: (room, params, site) => action.describe?.(stateOf(room, site), params, castOf(room, site)) ?? '',
    explain: (room, params, site) => action.explain?.(stateOf(room, site), params, castOf(room, site)) ?? '',
    run: (room, params, context) =>
      playOut(room, context.site, context, (state, inGame) => action.run(state, params, inGame)),
  };
}

const NO_PARAMS = z.strictObject({});

export const schemaOf = (action: RoomAction): z.ZodType => action.params ?? NO_PARAMS;

/** One control of the console: an action, or one variant of it. */
export interface ControlRow {
  control: string;
  action: RoomAction;
  label: Words;
  keys: string[];
  params?: unknown;
  /** A key or a button can send it. The rest need a form for their params. */
  pressable: boolean;
  /** Why it cannot be used outside its scenes. */
  elsewhere: Words;
  /** Its entry in the console's view reads no more than a `section` may, and so outlasts an ordinary move. */
  steady: boolean;
}

interface ActionTable {
  actions: ReadonlyMap<string, RoomAction>;
  rows: ControlRow[];
  /** By scene, the rows that the operator's view lists. */
  listed: ReadonlyMap<string, ControlRow[]>;
}

function rowsOf(action: RoomAction, sceneNames: Record<string, Words>, steady: boolean): ControlRow[] {
  const names = action.scenes?.map((scene) => sceneNames[scene] ?? scene) ?? [];
  const places = eitherOf([...new Map(names.map((name) => [keyOf(name), name])).values()]);
  const elsewhere = msg('“{action}” belongs to {places}.', { action: action.label, places });
  if (action.variants) {
    return action.variants.map(({ name, ...variant }) => ({
      control: `${action.id}:${name}`,
      action,
      pressable: true,
      elsewhere,
      steady,
      ...variant,
    }));
  }
  const pressable = action.propose !== undefined || schemaOf(action).safeParse({}).success;
  return [{ control: action.id, action, label: action.label, keys: action.keys ?? [], pressable, elsewhere, steady }];
}

const tables = new WeakMap<readonly Game[], ActionTable>();

/** The ceremony's actions, every action of every game, and then the room's own. */
export function tableOf(games: readonly Game[]): ActionTable {
  const known = tables.get(games);
  if (known) return known;
  const sceneNames: Record<string, Words> = { [LOBBY]: msg('the lobby') };
  for (const game of games) {
    for (const [scene, { name }] of Object.entries(game.scenes)) sceneNames[`${game.id}.${scene}`] = name;
  }
  const lifted = games.flatMap((game) => game.actions.map((action) => lift(game, action)));
  const undoing = undoActions(() => all);
  const all: RoomAction[] = [
    ...ceremonyActions,
    ...lifted,
    pauseClipAction,
    ...coverActions,
    ...revealActions,
    ...orderActions,
    ...gameActions,
    ...seatActions,
    ...undoing,
    loadAction,
    questionsAction,
    ...peopleActions,
    ...claimActions,
    ...vettingActions,
    ...checkActions,
    ...botActions,
    ...teamActions,
    ...scoreActions,
    reviewAction,
    ...jokerActions,
    ...settingsActions,
    ...stageActions,
    ...soundActions,
    ...brandingActions,
    ...remoteActions,
  ];
  const moving = new Set([...lifted, pauseClipAction, ...gameActions, ...undoing, ...botActions]);
  const rows = all.flatMap((action) => rowsOf(action, sceneNames, !moving.has(action)));
  const listedIn = (scene: string) =>
    rows.filter(
      ({ action }) => isFor(action, 'operator') && !action.standsFor && action.scenes?.includes(scene) !== false,
    );
  const table = {
    actions: new Map(all.map((action) => [action.id, action])),
    rows,
    listed: new Map(Object.keys(sceneNames).map((scene) => [scene, listedIn(scene)])),
  };
  tables.set(games, table);
  return table;
}

export const isFor = (action: RoomAction, role: string): boolean =>
  (action.roles ?? ['operator']).some((allowed) => allowed === role);
