import { z } from 'zod';
import { msg } from '../../../language/words';
import { Refusal } from '../../../refusal';
import type { Actor } from '../../../engine/action';
import { TERRITORY_NAMES, type Territory } from '../map';
import { placedOn, totalOf } from '../position';
import { sealCapital, sealPlacing } from '../setup/sealed';
import { playerAt, type Risk } from '../state';
import { placement, refuse, sealedAction, territory } from './define';

/** The territories say whose choice it is, so the operator need not. */
function chooserOf(state: Risk, actor: Actor, territories: Territory[]): number | Refusal {
  const [first] = territories;
  const own = actor.role === 'player' ? state.players.findIndex(({ id }) => id === actor.id) : null;
  const place = own ?? (first ? state.land[first].owner : null);
  const foreign = territories.find((at) => place === null || state.land[at].owner !== place);
  if (foreign) return refuse(msg('{territory} belongs to another side.', { territory: TERRITORY_NAMES[foreign] }));
  return place ?? refuse(msg('Choose where the armies go.'));
}

export const sealedActions = [
  sealedAction({
    id: 'risk.deployTogether',
    label: msg('Place all of one player’s starting armies, unseen'),
    scenes: ['together'],
    params: z.strictObject({ armies: placement }),
    run(state, { armies }, context) {
      const place = chooserOf(state, context.actor, placedOn(armies));
      if (place instanceof Refusal) return place;
      const { reserve } = playerAt(state, place);
      if (totalOf(armies) !== reserve)
        return refuse(msg('Place all {reserve, plural, one {# army} other {# armies}} at once.', { reserve }));
      return sealPlacing(state, place, Object.fromEntries(placedOn(armies).map((at) => [at, armies[at]])), context);
    },
  }),
  sealedAction({
    id: 'risk.chooseCapital',
    label: msg('Choose a capital, unseen'),
    scenes: ['capitals'],
    params: z.strictObject({ territory }),
    run(state, { territory: at }, context) {
      const place = chooserOf(state, context.actor, [at]);
      return place instanceof Refusal ? place : sealCapital(state, place, at, context);
    },
  }),
];
