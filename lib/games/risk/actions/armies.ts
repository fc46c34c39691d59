import { z } from 'zod';
import { asIssue } from '../../../params';
import { msg } from '../../../language/words';
import { notNow, type Refusal } from '../../../refusal';
import { CARDS, isSet } from '../cards';
import { TERRITORIES, TERRITORY_NAMES } from '../map';
import { bestBonus, bonusesOf, totalOf } from '../position';
import { place, trade } from '../reinforce';
import { claim, deploy } from '../setup/dealing';
import { currentOf, type Risk } from '../state';
import { whyNotStep, type TurnStep } from '../steps';
import { moveAction, notOwned, placement, refuse, territory } from './define';

export function stepBlocked(state: Risk, wanted: TurnStep): Refusal | false {
  const { hand, reserve } = currentOf(state);
  const why = whyNotStep(state, { cards: hand.length, reserve }, wanted);
  return why !== null && notNow(why);
}

export const armyActions = [
  moveAction({
    id: 'risk.claim',
    label: msg('Claim a territory'),
    scenes: ['claim'],
    params: z.strictObject({ territory }),
    rejects: ({ land }, { territory: at }) =>
      land[at].armies > 0 && refuse(msg('{territory} is taken.', { territory: TERRITORY_NAMES[at] })),
    run: (state, { territory: at }, context) => claim(state, at, context),
  }),
  moveAction({
    id: 'risk.deploy',
    label: msg('Place a starting army'),
    scenes: ['deploy'],
    params: z.strictObject({ territory }),
    rejects: (state, { territory: at }) => notOwned(state, at),
    run: (state, { territory: at }, context) => deploy(state, at, context),
  }),
  moveAction({
    id: 'risk.trade',
    label: msg('Turn in a set'),
    scenes: ['cards', 'place'],
    params: z.strictObject({
      cards: z.array(z.enum(CARDS, asIssue(msg('There is no such card.')))).length(3),
      bonus: territory.optional(),
    }),
    blocked: (state) => stepBlocked(state, 'cards'),
    rejects(state, { cards, bonus }) {
      if (currentOf(state).hand.filter((card) => cards.includes(card)).length < 3)
        return refuse(msg('Choose three different cards from the hand.'));
      if (!isSet(cards)) return refuse(msg('A set is three alike, one of each, or any three with a wild.'));
      if (!bonus || bonusesOf(state, cards).includes(bonus)) return false;
      return refuse(
        state.bonusTaken
          ? msg('The two extra armies come once a turn.')
          : msg('The two extra armies go on a territory of your own that the set pictures.'),
      );
    },
    run: (state, { cards, bonus = bestBonus(state, cards) }, context) =>
      trade(state, cards, bonus, state.step.spoils, context),
  }),
  moveAction({
    id: 'risk.place',
    label: msg('Place reinforcements'),
    scenes: ['cards', 'place'],
    params: z.strictObject({ armies: placement }),
    blocked: (state) => stepBlocked(state, 'place'),
    rejects(state, { armies }) {
      const foreign = TERRITORIES.find((at) => armies[at] && notOwned(state, at));
      if (foreign) return notOwned(state, foreign);
      const { reserve } = currentOf(state);
      return (
        (totalOf(armies) < 1 || totalOf(armies) > reserve) &&
        refuse(msg('Place from 1 to {reserve, plural, one {# army} other {# armies}}.', { reserve }))
      );
    },
    run: (state, { armies }, context) => place(state, armies, state.step.spoils, context),
  }),
];
