import { z } from 'zod';
import { msg } from '../../../language/words';
import { notNow, Refusal } from '../../../refusal';
import type { Cast } from '../../../engine/game';
import { sideName, sideOf, type Side } from '../../../engine/sides';
import { CLOSED, enter, isPlaced, touch } from '../race';
import { KEYED_SIDES } from '../settings';
import { noSuchSide, placeOf, sideSchema } from '../sides';
import { ASKING, buzzerAction, type Asking, type Finger } from '../state';
import { hasTeams } from '../../../room/teams/lineup';

const params = z.strictObject({ side: sideSchema });

const cannotBuzz = (state: Asking, side: Side, cast: Cast) =>
  noSuchSide(state, side, cast) ||
  (state.out.includes(side) &&
    notNow(msg('That question has had its answer from {name}.', { name: sideName(state, side, cast) })));

const atTheLaptop = (state: Asking, side: Side): Finger => ({ side, by: hasTeams(state) ? null : side });

// One press in a crowd is not a place for undo to stop.
const onePress = { scenes: ASKING, momentary: true, minor: () => true };

export const buzzingActions = [
  buzzerAction({
    id: 'buzzer.open',
    label: msg('Open the buzzers'),
    scenes: ['reading'],
    keys: [' '],
    momentary: true,
    suggest: () => 'advance',
    // The moment stays as it is: a player who watches the display can press before their phone hears of this.
    run(state, _, { now, cue }) {
      cue('open');
      return { ...state, race: { ...state.race, openedAt: now } };
    },
  }),
  buzzerAction({
    ...onePress,
    id: 'buzzer.buzz',
    label: msg('verb|Buzz'),
    roles: ['player'],
    run(state, _, context) {
      const by = placeOf(state, context.actor);
      if (by instanceof Refusal) return by;
      const side = sideOf(state, by);
      if (side === null) return notNow(msg('Pick a team first.'));
      return cannotBuzz(state, side, context.cast) || touch(state, { side, by }, context);
    },
  }),
  buzzerAction({
    ...onePress,
    id: 'buzzer.key',
    label: msg('Press a buzzer on the laptop'),
    repeats: () => true,
    params,
    variants: Array.from({ length: KEYED_SIDES }, (_, side) => ({
      name: String(side + 1),
      label: msg('Buzzer of player or team {number}', { number: side + 1 }),
      keys: [String(side + 1)],
      params: { side },
    })),
    rejects: (state, { side }, _, cast) => cannotBuzz(state, side, cast),
    run: (state, { side }, context) => touch(state, atTheLaptop(state, side), context),
  }),
  buzzerAction({
    id: 'buzzer.buzzFor',
    label: msg('Buzz for someone'),
    scenes: ASKING,
    params,
    momentary: true,
    rejects: (state, { side }, _, cast) =>
      cannotBuzz(state, side, cast) ||
      (isPlaced(state, side) &&
        notNow(msg('There is already a buzz from {name}.', { name: sideName(state, side, cast) }))),
    // The operator's own choice is never a false start, so it opens the buzzers if it has to.
    run(state, { side }, context) {
      const openedAt = state.race.openedAt ?? context.now;
      const press = { ...atTheLaptop(state, side), at: Math.max(openedAt, context.pressedAt) };
      return enter({ ...state, race: { ...state.race, openedAt } }, press, context);
    },
  }),
  buzzerAction({
    id: 'buzzer.reset',
    label: msg('Close and clear the buzzers'),
    scenes: ASKING,
    keys: ['c'],
    momentary: true,
    blocked: ({ race }) =>
      race.openedAt === null && race.early.length === 0 && notNow(msg('There is nothing to clear.')),
    run: (state) => ({ ...state, race: CLOSED, serial: state.serial + 1 }),
  }),
];
