import { drawQuestion } from '../questions/draw';
import { questionKey } from '../questions/question';
import { Refusal } from '../refusal';
import type { Occasion } from './action';
import { castOf } from './cast';
import type { GameContext } from './game';
import { openLog, writeLog } from '../room/rounds/history';
import { RESULT_STANDS } from '../room/remote/next';
import { gameOf, type Play, type Room, type Site } from '../room/room';

function momentOf(play: Play | null, site: Site): string | null {
  return play && `${play.serial} ${gameOf(play, site).moment(play.state)}`;
}

const isOver = (play: Play | null, site: Site) => play !== null && gameOf(play, site).finished(play.state);

type Played = Omit<Play, 'serial' | 'log'>;

/** The one way that a game's rule changes a room: it notes what was drawn and recorded, and moves the moment on. */
export function playOut(
  room: Room,
  occasion: Occasion,
  site: Site,
  rule: (context: GameContext) => Played | null | Refusal,
): Room | Refusal {
  let asked = room.asked;
  let entries: unknown[] = [];
  let continued = room.play;
  const played = rule({
    ...occasion,
    cast: castOf(room, site),
    draw(kind, set, reserve) {
      const question = drawQuestion(
        { ...room, asked, lastAsked: site.library.lastAsked },
        occasion.random,
        kind,
        set,
        reserve,
      );
      if (question) asked = [...asked, questionKey(question)];
      return question;
    },
    record: (entry) => void entries.push(entry),
    startOver() {
      continued = null;
      entries = [];
    },
  });
  if (played instanceof Refusal) return played;
  if (played?.state === room.play?.state && asked === room.asked) return room;

  const opened = played && !continued ? openLog(room) : { log: room.log, span: continued?.log ?? { from: 0, to: 0 } };
  const { log, span } = writeLog(opened, entries);
  // Moments are never reused, which makes one a name for the game that begins at it.
  const play = played && { ...played, serial: continued?.serial ?? room.moment + 1, log: span };
  const moved = momentOf(play, site) !== momentOf(room.play, site);
  const ended = isOver(play, site) && !isOver(room.play, site);
  const nextHeld = ended ? { by: 'result' as const, until: occasion.now + RESULT_STANDS } : room.nextHeld;
  return { ...room, play, asked, log, nextHeld, future: [], moment: room.moment + (moved ? 1 : 0) };
}
