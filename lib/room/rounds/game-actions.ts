import { z } from 'zod';
import { msg } from '../../language/words';
import type { Seating } from '../../engine/game';
import { endPlay } from '../../engine/playing';
import { parseParams, within } from '../../params';
import { notNow, Refusal } from '../../refusal';
import { opened } from '../ceremony/opening';
import { sceneOn } from '../ceremony/scenes';
import { gameId, roomAction, seating } from '../define-action';
import { LOBBY, type Room, type Site } from '../room';
import { changeDraft, draftOf, followsOrder, isPlanned, roundInPlay } from './order';
import { findGame } from './roles';
import { shortageOf } from './shortage';
import { checkStart, startRound } from './start';

/** The round that a start asks for. What the params leave out comes from the lobby, and then from the defaults. */
function roundFor(room: Room, site: Site, id: string, given: { seats?: Seating } = {}) {
  const game = findGame(site.games, id);
  if (game instanceof Refusal) return game;
  const draft = draftOf(room, site, id);
  const { seats: _, ...chosen } = given;
  const options = { ...draft.options, ...chosen };
  const checked = parseParams(game.options, options);
  return checked instanceof Refusal ? within('options', checked) : { ...draft, options };
}

export const gameActions = [
  roomAction({
    id: 'room.startGame',
    label: msg('Start the game'),
    scenes: [LOBBY],
    keys: ['n'],
    params: z.strictObject({
      game: gameId,
      options: z.looseObject({ seats: seating.optional() }).optional(),
      ceremony: z.boolean().optional(),
    }),
    propose: (room, site) => ({ game: draftOf(room, site).game }),
    rejects(room, { game, options }, _, site) {
      const round = roundFor(room, site, game, options);
      const start = round instanceof Refusal ? round : checkStart(room, site, round, options?.seats);
      return start instanceof Refusal && start;
    },
    suggest: (room) => !followsOrder(room) && 'advance',
    describe: (room, _, site) => msg('Start {title}', { title: draftOf(room, site).title }),
    explain: (room, _, site) => shortageOf(room, site, draftOf(room, site)) ?? '',
    run(room, { game, options, ceremony }, context) {
      const round = roundFor(room, context.site, game, options);
      const begun = round instanceof Refusal ? round : startRound(room, context.site, round, context, options?.seats);
      return begun instanceof Refusal ? begun : opened(room, begun, ceremony, context);
    },
  }),
  roomAction({
    id: 'room.endGame',
    label: msg('End the game'),
    keys: ['x'],
    confirm: {
      prompt: msg(
        'press again to|end the game and go back to the lobby. Only a game that has had its result gives points',
      ),
      gap: 0,
    },
    blocked: ({ play }) => !play && notNow(msg('No game is being played.')),
    suggest: (room) => Boolean(room.play?.final) && !sceneOn(room) && 'advance',
    describe: (room) =>
      !isPlanned(roundInPlay(room)) ? '' : room.play?.final ? msg('End the round') : msg('Abandon the round'),
    run: endPlay,
  }),
  roomAction({
    id: 'room.setUpGame',
    label: msg('Choose the next game and its options'),
    scenes: [LOBBY],
    params: z.strictObject({ game: gameId, options: z.record(z.string(), z.unknown()).optional() }),
    run(room, params, { site }) {
      const game = findGame(site.games, params.game);
      if (game instanceof Refusal) return game;
      const options = params.options ?? draftOf(room, site, game.id).options;
      const checked = parseParams(game.options, options);
      if (checked instanceof Refusal) return within('options', checked);
      return changeDraft({ ...room, lobby: { ...room.lobby, game: game.id } }, game.id, { options });
    },
  }),
];
