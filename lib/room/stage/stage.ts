import { msg, type Words } from '../../language/words';
import type { Countdown } from '../../timing/countdown';
import type { Instant } from '../../timing/time';
import { deadlineOf, gameOf, paused, type Room, type Site } from '../room';
import { HOLDING_TITLES, isHeld, type StageView, type Staging } from './state';

const isTicking = (room: Room, site: Site) => deadlineOf(room, site) !== null;

export const countdownOf = ({ play }: Room, site: Site): Countdown | null =>
  (play && gameOf(play, site).clocks?.countdown?.(play.state)) ?? null;

export const staged = (room: Room, change: Partial<Staging>): Room => ({
  ...room,
  staging: { ...room.staging, ...change },
});

/** Covers or uncovers the game. Nobody loses time that they could not see, and bots start their wait afresh. */
export function cover(room: Room, change: Partial<Staging>, now: Instant, site: Site): Room {
  const next = staged(room, change);
  const play = isHeld(next.staging) && isTicking(room, site) ? paused(room.play, now, site) : room.play;
  return isHeld(next.staging) || isHeld(room.staging) ? { ...next, play, bots: { ...room.bots, since: now } } : next;
}

/**
 * The operator may put things right behind a cover. Starting a game or a clock means that the show is on again, so it
 * takes a holding screen down. No move ends a blackout.
 */
export function afterCoveredMove(before: Room, after: Room, now: Instant, site: Site): Room {
  if (!isHeld(after.staging)) return after;
  const begun = after.play !== null && after.play.serial !== before.play?.serial;
  return cover(after, begun || isTicking(after, site) ? { holding: null } : {}, now, site);
}

export function coverHint({ staging: { blackout, holding }, play }: Room): Words | null {
  if (blackout) return msg('Blackout: the room sees and hears nothing. Clocks, bots and phones wait until you end it.');
  return (
    holding &&
    play &&
    msg('The room sees “{screen}”. Clocks, bots and phones wait for you.', { screen: HOLDING_TITLES[holding.screen] })
  );
}

export function stageView({ preferences: { brand }, staging: { holding, messages, blackout } }: Room): StageView {
  return { brand, holding: holding && { message: messages[holding.screen], ...holding }, blackout };
}

/** What displays and overlays get on top of that. Files go by id: their names are the host's business. */
export function productionView(room: Room) {
  const { volumes, ownSounds } = room.preferences;
  const { title, detail, shown } = room.staging.lowerThird;
  return {
    ...stageView(room),

    lowerThird: shown ? { title, detail } : null,
    volumes,
    ownSounds: Object.fromEntries(Object.entries(ownSounds).map(([sound, { id }]) => [sound, id])),
  };
}

export type ProductionView = ReturnType<typeof productionView>;
