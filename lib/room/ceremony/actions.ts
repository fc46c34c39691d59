import { msg, type Words } from '../../language/words';
import { playGoesOn } from '../../engine/bots';
import { endPlay } from '../../engine/playing';
import { notNow } from '../../refusal';
import { roomAction, type RoomContext } from '../define-action';
import { isolated } from '../people/names';
import { gameOf, type Room } from '../room';
import { clearStage, TITLE_CARD } from '../rounds/on-stage';
import { hasPagesToTurn } from '../scores/showing';
import { isHeld } from '../stage/state';
import { entrantName } from '../teams/teams';
import { closingOf } from './closing';
import { sceneOn, scenesOf } from './scenes';
import type { CeremonyScene } from './state';

const isClosing = (scene: CeremonyScene | undefined) => scene?.kind === 'podium' || scene?.kind === 'credits';

const toCome = (room: Room) => (sceneOn(room) ? scenesOf(room).slice(1) : closingOf(room));

/** With none left, an opening gives way to its game, and a closing to the lobby. */
function goOn(room: Room, scenes: CeremonyScene[], { now, site, cue }: RoomContext): Room {
  const { ceremony, play } = room;
  if (!ceremony) return room;
  const next = { ...room, ceremony: { ...ceremony, scenes }, scoresShown: false };
  const [scene] = scenes;
  if (scene) {
    cue((scene.kind === 'walkOn' && play && gameOf(play, site).ceremony?.walkOn?.cue) || scene.kind);
    return next;
  }
  if (isClosing(sceneOn(room))) {
    cue('gameEnded');
    return { ...clearStage(play ? endPlay(room) : room), ceremony: null };
  }
  cue('resumed');
  // The titles stood in front of the round's own card.
  const card = room.titleCardUntil !== null && sceneOn(room)?.kind === 'titles';
  return playGoesOn({ ...next, titleCardUntil: card ? now + TITLE_CARD : null }, now);
}

function describeNext(room: Room): Words {
  const [next] = toCome(room);
  if (!next) return isClosing(sceneOn(room)) ? msg('End the show') : msg('On with the show');
  if (!('person' in next)) return next.kind === 'podium' ? msg('Show the podium') : msg('Roll the credits');
  const name = isolated(entrantName(room, next.person));
  return next.kind === 'walkOn' ? msg('Bring on {name}', { name }) : msg('Introduce {name}', { name });
}

const borrowing = (...keys: string[]) => ({ keys, yieldsKeys: keys, borrowsKeys: true });

/** Their suggestions come before a game's, which would offer to play again. */
export const ceremonyActions = [
  roomAction({
    id: 'room.nextScene',
    label: msg('Go on with the titles, introductions or credits'),
    ...borrowing('n', 'Enter'),
    blocked: (room) => !sceneOn(room) && closingOf(room).length === 0 && notNow(msg('No titles or credits are due.')),
    suggest: (room) => !isHeld(room.staging) && !hasPagesToTurn(room) && 'advance',
    describe: describeNext,
    explain: (room) =>
      sceneOn(room)?.kind === 'titles'
        ? msg('To start without titles in future, see the Console tab of the settings.')
        : '',
    run: (room, _, context) => goOn(room, toCome(room), context),
  }),
  roomAction({
    id: 'room.skipScenes',
    label: msg('Skip the rest of the titles, introductions or credits'),
    ...borrowing('Escape'),
    blocked: (room) => !sceneOn(room) && notNow(msg('No titles or credits are on.')),
    suggest: (room) => !isHeld(room.staging) && toCome(room).length > 0 && 'advance',
    describe: () => msg('Skip the rest'),
    run: (room, _, context) => goOn(room, [], context),
  }),
];

const sound = (id: string, label: Words, key: string, name: string) =>
  roomAction({
    id,
    label,
    keys: [key],
    yieldsKeys: [key],
    run(room, _, { cue }) {
      cue(name);
      return room;
    },
  });

export const soundActions = [
  sound('room.applause', msg('Applause'), 'j', 'applause'),
  sound('room.drumRoll', msg('Drum roll'), 'u', 'drumRoll'),
];
