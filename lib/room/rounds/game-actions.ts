import { z } from 'zod';
import { copyFor } from '../../questions/choice';
import { notNow, Refusal } from '../../refusal';
import { versionOf, type Game, type Seating } from '../../engine/game';
import { travel } from '../../engine/undo';
import { parseParams } from '../../params';
import { playOut } from '../../engine/playing';
import { gameOf, LOBBY, type Room, type Site } from '../room';
import { findPerson, nobody } from '../people/roster';
import { configured, nextGame, noBots, plannedSeats, playersWanted, seatingFault, seatPerson } from './seating';
import { choiceFor, shortage } from '../views/questions';
import { personId, roomAction } from '../define-action';

const gameId = z.string().max(40);
const gameOptions = z.record(z.string(), z.unknown());
const seating = z.record(z.string().max(40), z.array(personId));

function findGame(site: Site, id: string): Game | Refusal {
  const known = site.games.map((game) => game.id).join(', ');
  return (
    site.games.find((game) => game.id === id) ?? new Refusal('bad-params', `There is no game "${id}". Try: ${known}.`)
  );
}

/** Checks a start against the room. What the params leave out comes from the lobby, and then from the defaults. */
function planStart(room: Room, site: Site, id: string, given?: { seats?: Seating }) {
  const game = findGame(site, id);
  if (game instanceof Refusal) return game;
  const { seats: chosen, ...rest } = given ?? {};
  const options = parseParams(game.options, { ...room.lobby.options[game.id], ...rest });
  if (options instanceof Refusal) return options;
  const seats = chosen ?? plannedSeats(room, configured(game, options));
  return seatingFault(room, configured(game, options), seats) || { game, seats, options };
}

const withSeats = (room: Room, seats: Room['lobby']['seats']): Room => ({ ...room, lobby: { ...room.lobby, seats } });

export const gameActions = [
  roomAction({
    id: 'room.startGame',
    label: 'Start the game',
    scenes: [LOBBY],
    keys: ['n'],
    params: z.strictObject({ game: gameId, options: z.looseObject({ seats: seating.optional() }).optional() }),
    propose: (room, site) => ({ game: nextGame(room, site).id }),
    rejects(room, { game, options }, _, site) {
      const plan = planStart(room, site, game, options);
      return plan instanceof Refusal && plan;
    },
    suggest: () => 'advance',
    describe: (room, _, site) => `Start ${nextGame(room, site).title}`,
    explain: (room, _, site) => shortage(room, site) ?? '',
    run(room, params, context) {
      const plan = planStart(room, context.site, params.game, params.options);
      if (plan instanceof Refusal) return plan;
      const { game, seats, options } = plan;
      const choice = choiceFor(room, game);
      const stock = game.questions && {
        questions: copyFor(context.site.library, choice, room.asked, context.random),
        inOrder: choice.order === 'file',
      };
      const lobby = { ...room.lobby, game: game.id };
      return playOut({ ...room, lobby, ...stock }, context, context.site, (inGame) => ({
        game: game.id,
        version: versionOf(game),
        seats,
        state: game.begin(seats, options, inGame),
      }));
    },
  }),
  roomAction({
    id: 'room.endGame',
    label: 'End the game',
    keys: ['x'],
    confirm: { prompt: 'end the game and go back to the lobby', gap: 0 },
    blocked: ({ play }) => !play && notNow('No game is being played.'),
    suggest: ({ play }, _, site) => play !== null && gameOf(play, site).finished(play.state) && 'advance',
    run: (room, _, context) => playOut(room, context, context.site, () => null),
  }),
  roomAction({
    id: 'room.setUpGame',
    label: 'Choose the next game and its options',
    scenes: [LOBBY],
    params: z.strictObject({ game: gameId, options: gameOptions.optional() }),
    run(room, params, { site }) {
      const game = findGame(site, params.game);
      if (game instanceof Refusal) return game;
      const options = params.options ?? room.lobby.options[game.id] ?? {};
      const checked = parseParams(game.options, options);
      if (checked instanceof Refusal) return checked;
      return {
        ...room,
        lobby: { ...room.lobby, game: game.id, options: { ...room.lobby.options, [game.id]: options } },
      };
    },
  }),
  roomAction({
    id: 'room.seatPlayer',
    label: 'Seat someone for the next game',
    scenes: [LOBBY],
    params: z.strictObject({ player: personId, seat: z.string().max(40).nullable() }),
    rejects: (room, { player }) => findPerson(room, player)?.removed !== false && nobody(player),
    run(room, { player, seat }, { site }) {
      const game = nextGame(room, site);
      if (findPerson(room, player)?.bot && game.seats.some(({ id, bots }) => id === seat && !bots)) return noBots(game);
      const seats = seatPerson(game, plannedSeats(room, game), player, seat);
      return seats instanceof Refusal ? seats : withSeats(room, { ...room.lobby.seats, [game.id]: seats });
    },
  }),
  roomAction({
    id: 'room.seatInOrder',
    label: 'Seat people in the order they joined',
    scenes: [LOBBY],
    blocked: (room, site) =>
      !room.lobby.seats[nextGame(room, site).id] && notNow('People are already seated in order.'),
    suggest(room, _, site) {
      const game = nextGame(room, site);
      const unready = seatingFault(room, game, plannedSeats(room, game)) !== false;
      return unready && playersWanted(room, game) === 0 && 'judge';
    },
    run(room, _, { site }) {
      const others = Object.entries(room.lobby.seats).filter(([id]) => id !== nextGame(room, site).id);
      return withSeats(room, Object.fromEntries(others));
    },
  }),
  ...(
    [
      { id: 'room.undo', label: 'Undo', keys: ['Mod+z'], from: 'past' },
      { id: 'room.redo', label: 'Redo', keys: ['Mod+Shift+z'], from: 'future' },
    ] as const
  ).map(({ id, label, keys, from }) =>
    roomAction({
      id,
      label,
      keys: [...keys],
      minor: () => true,
      blocked: (room) => room[from].length === 0 && notNow(`There is nothing to ${label.toLowerCase()}.`),
      describe: (room) => `${label}: ${room[from].at(-1)?.label}`,
      run(room, _, { now, site, cue }) {
        cue('undo');
        if (from === 'past' && room.past.at(-1)?.rolled) cue('rollUndone');
        return travel(room, from, now, site);
      },
    }),
  ),
];
