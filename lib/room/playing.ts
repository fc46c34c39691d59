import { drawQuestion } from '../questions/draw';
import { questionKey } from '../questions/question';
import { Refusal } from '../refusal';
import type { Occasion } from './action';
import type { GameContext } from './game';
import { gameOf, type Play, type Room, type Site } from './room';

function momentOf(play: Play | null, site: Site): string | null {
  return play && `${play.game} ${gameOf(play, site).moment(play.state)}`;
}

/** The one way that a game's rule changes a room: it notes the questions drawn and moves the moment on. */
export function playOut(
  room: Room,
  occasion: Occasion,
  site: Site,
  rule: (context: GameContext) => Play | null | Refusal,
): Room | Refusal {
  let asked = room.asked;
  const play = rule({
    ...occasion,
    draw(kind, set) {
      const question = drawQuestion({ questions: room.questions, asked }, occasion.random, kind, set);
      if (question) asked = [...asked, questionKey(question)];
      return question;
    },
  });
  if (play instanceof Refusal) return play;
  if (play?.state === room.play?.state && asked === room.asked) return room;
  const moved = momentOf(play, site) !== momentOf(room.play, site);
  return { ...room, play, asked, moment: room.moment + (moved ? 1 : 0) };
}
