import { z } from 'zod';
import { msg } from '../../language/words';
import { countdown, start, timeLeft } from '../../timing/countdown';
import { seconds, type Duration } from '../../timing/time';
import { notNow } from '../../refusal';
import type { Room } from '../room';
import { cover, staged } from './stage';
import { LONGEST, MAX_INTERVAL_MINUTES, type Holding } from './state';
import { line, roomAction, someOf, type RoomContext } from '../define-action';

const MINUTE = seconds(60);

const on = z.boolean().optional();
const minutes = z.int().min(1).max(MAX_INTERVAL_MINUTES);

const isUp = ({ staging }: Room, screen: Holding['screen']) => staging.holding?.screen === screen;

const intervalOf = (length: Duration, { now }: RoomContext): Holding => ({
  screen: 'interval',
  clock: start(countdown(length), now),
});

function putUp(room: Room, holding: Holding, { now, site, cue }: RoomContext): Room {
  if (!isUp(room, holding.screen)) cue('holding');
  return cover({ ...room, scoresShown: false, check: null }, { holding }, now, site);
}

function takeDown(room: Room, screen: Holding['screen'], { now, site, cue }: RoomContext): Room {
  if (!isUp(room, screen)) return room;
  cue('resumed');
  return cover(room, { holding: null }, now, site);
}

// Undo passes over these, though they stop the game's clock.
const minor = () => true;

/** Their suggestions come before all others, since nothing else can be seen until they are taken. */
export const coverActions = [
  roomAction({
    id: 'room.blackout',
    label: msg('Start or end a blackout'),
    keys: ['Shift+d'],
    params: z.strictObject({ on }),
    minor,
    suggest: ({ staging }) => staging.blackout && 'advance',
    describe: ({ staging }) => (staging.blackout ? msg('End the blackout') : msg('Blackout')),
    run: (room, { on = !room.staging.blackout }, { now, site }) => cover(room, { blackout: on }, now, site),
  }),
  roomAction({
    id: 'room.interval',
    label: msg('Start or end an interval'),
    keys: ['i'],
    params: z.strictObject({ on, minutes: minutes.optional() }),
    minor,
    suggest: (room) => isUp(room, 'interval') && 'advance',
    describe: (room) =>
      isUp(room, 'interval')
        ? msg('End the interval')
        : msg('Interval of {minutes} min', { minutes: room.staging.minutes }),
    run(room, { minutes, on = minutes !== undefined || !isUp(room, 'interval') }, context) {
      if (!on) return takeDown(room, 'interval', context);
      if (isUp(room, 'interval') && minutes === undefined) return room;
      return putUp(room, intervalOf((minutes ?? room.staging.minutes) * MINUTE, context), context);
    },
  }),
  roomAction({
    id: 'room.startingSoon',
    label: msg('Show or hide “Starting soon”'),
    keys: ['Shift+i'],
    params: z.strictObject({ on }),
    minor,
    // In the lobby, starting the game takes it down.
    suggest: (room) => isUp(room, 'soon') && room.play !== null && 'advance',
    describe: (room) => (isUp(room, 'soon') ? msg('Hide “Starting soon”') : msg('Show “Starting soon”')),
    run: (room, { on = !isUp(room, 'soon') }, context) =>
      on ? putUp(room, { screen: 'soon' }, context) : takeDown(room, 'soon', context),
  }),
];

export const stageActions = [
  roomAction({
    id: 'room.adjustInterval',
    label: msg('Lengthen or shorten the interval'),
    params: z.strictObject({ minutes: z.int().min(-MAX_INTERVAL_MINUTES).max(MAX_INTERVAL_MINUTES) }),
    variants: [
      { name: 'more', label: msg('Interval: a minute more'), keys: ['Shift+ArrowUp'], params: { minutes: 1 } },
      { name: 'less', label: msg('Interval: a minute less'), keys: ['Shift+ArrowDown'], params: { minutes: -1 } },
    ],
    repeats: () => true,
    blocked: (room) => !isUp(room, 'interval') && notNow(msg('There is no interval now.')),
    run(room, { minutes }, context) {
      const { holding } = room.staging;
      if (holding?.screen !== 'interval') return room;
      const left = Math.max(0, timeLeft(holding.clock, context.now) + minutes * MINUTE);
      return staged(room, {
        holding: { ...holding, ...intervalOf(Math.min(left, MAX_INTERVAL_MINUTES * MINUTE), context) },
      });
    },
  }),
  roomAction({
    id: 'room.setHolding',
    label: msg('Change the holding screens'),
    params: someOf({ soon: line(LONGEST.message), interval: line(LONGEST.message), minutes }),
    run: (room, { minutes = room.staging.minutes, ...messages }) =>
      staged(room, { minutes, messages: { ...room.staging.messages, ...messages } }),
  }),
  roomAction({
    id: 'room.setLowerThird',
    label: msg('Type a lower third'),
    params: someOf({ title: line(LONGEST.title), detail: line(LONGEST.message) }),
    run(room, change) {
      const typed = { ...room.staging.lowerThird, ...change };
      return staged(room, { lowerThird: { ...typed, shown: typed.shown && typed.title !== '' } });
    },
  }),
  roomAction({
    id: 'room.lowerThird',
    label: msg('Show or hide your lower third'),
    keys: ['Shift+u'],
    params: z.strictObject({ on }),
    blocked: ({ staging }) =>
      !staging.lowerThird.title && notNow(msg('Type one first, under Streaming in the settings.')),
    describe: ({ staging }) => (staging.lowerThird.shown ? msg('Hide your lower third') : msg('Show your lower third')),
    run: (room, { on = !room.staging.lowerThird.shown }) =>
      staged(room, { lowerThird: { ...room.staging.lowerThird, shown: on } }),
  }),
];
