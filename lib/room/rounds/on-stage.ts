import { countdown, start } from '../../timing/countdown';
import { seconds, type Duration, type Instant } from '../../timing/time';
import type { Room } from '../room';
import { showStandings } from '../scores/showing';
import { staged } from '../stage/stage';
import { isPlanned, nextBilled } from './order';
import type { Item } from './state';

// What an item of the running order puts on the display.

/** Long enough to read from the back row. */
export const TITLE_CARD: Duration = 3500;

export const clearStage = (room: Room): Room => ({ ...room, scoresShown: false, slide: null, titleCardUntil: null });

/** Between items, the display announces the next. Before the first, people need the lobby to join. */
export function announced(room: Room): Item | undefined {
  const between = !room.play && !room.check && !room.slide && isPlanned(room.played.at(-1));
  return between ? nextBilled(room) : undefined;
}

export const takeOffStage = (room: Room): Room => clearStage(staged(room, { holding: null }));

/** `before` is the room as it was last shown. A round that was not being announced opens with its title card. */
export function putOnStage(before: Room, begun: Room, item: Item, now: Instant): Room {
  const room = { ...takeOffStage(begun), check: null };
  switch (item.kind) {
    case 'round': {
      const seen = announced(before)?.id === item.id && !before.scoresShown && !before.staging.holding;
      return seen ? room : { ...room, titleCardUntil: now + TITLE_CARD };
    }
    case 'interval': {
      const clock = start(countdown(seconds(60 * item.minutes)), now);
      return staged(room, { holding: { screen: 'interval', clock, ...(item.message && { message: item.message }) } });
    }
    case 'slide':
      return {
        ...room,
        clip: null,
        slide: { title: item.title, text: item.text, ...(item.media && { media: item.media }) },
      };
    case 'standings':
      return showStandings(room, item.reveal);
  }
}
