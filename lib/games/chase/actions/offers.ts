import { z } from 'zod';
import { moneyOf } from '../../../money';
import { msg } from '../../../language/words';
import { notNow, Refusal } from '../../../refusal';
import { NEW_POLL } from '../audience';
import { OFF_BOARD, OFFERS, STARTING_STEP } from '../board';
import { chaseAction, type ChaseContext } from '../context';
import { fitOffers } from '../rounds';
import { capped, money } from '../settings';
import { amend, moveOn, type Chase, type ChaseIn } from '../state';
import { drawTurn } from '../turn';

const offer = z.enum(OFFERS);

export function showOffers(state: ChaseIn<'offers'>, { cue }: ChaseContext): Chase {
  cue('offers');
  return amend(state, { shown: true });
}

export const offerActions = [
  chaseAction({
    id: 'chase.showOffers',
    label: msg('Show the offers'),
    scenes: ['offers'],
    keys: ['Enter', ' ', 'ArrowUp'],
    blocked: ({ round }) => round.shown && notNow(msg('The offers are up. The contestant has to take one.')),
    suggest: () => 'advance',
    run: (state, _, context) => showOffers(state, context),
  }),
  chaseAction({
    id: 'chase.takeOffer',
    label: msg('Take an offer'),
    scenes: ['offers'],
    params: z.strictObject({ offer }),
    variants: [
      { name: 'high', label: msg('Take the higher offer'), keys: ['1'], params: { offer: 'high' } },
      { name: 'middle', label: msg('Keep the Cash Builder’s amount'), keys: ['2'], params: { offer: 'middle' } },
      { name: 'low', label: msg('Take the lower offer'), keys: ['3'], params: { offer: 'low' } },
    ],
    roles: ['operator', 'player'],
    momentary: true,
    rejects({ round }, _, actor) {
      if (actor.role !== 'player') return false;
      if (actor.id !== round.contestant) return new Refusal('forbidden', msg('These offers are for someone else.'));
      return !round.shown && notNow(msg('The Chaser has not made the offers yet.'));
    },
    suggest: ({ round }) => round.shown && 'judge',
    describe({ round, settings }, { offer }) {
      if (!round.shown)
        return { high: msg('Higher offer'), middle: msg('Middle offer'), low: msg('Lower offer') }[offer];
      const amount = moneyOf(round.offers[offer], settings.currency);
      return {
        high: msg('offer|Higher {amount}', { amount }),
        middle: msg('offer|Middle {amount}', { amount }),
        low: msg('offer|Lower {amount}', { amount }),
      }[offer];
    },
    run(state, { offer }, context) {
      const { contestant, offers } = state.round;
      context.cue('offerTaken');
      return moveOn(state, {
        phase: 'headToHead',
        contestant,
        offers,
        amount: offers[offer],
        steps: { contestant: STARTING_STEP[offer], chaser: OFF_BOARD },
        turn: drawTurn(context),
        poll: NEW_POLL,
        earned: [],
        audienceBefore: state.audience,
      });
    },
  }),
  chaseAction({
    id: 'chase.setOffer',
    label: msg('Change an offer'),
    scenes: ['offers'],
    params: z.strictObject({ offer, amount: money }),
    run(state, params) {
      const { settings, round } = state;
      const amount = capped(params.amount, settings);
      const offers = { ...round.offers, [params.offer]: amount };
      if (offers.middle < 0) return new Refusal('not-allowed', msg('Only the lower offer can be negative.'));
      const fitted = fitOffers(offers, settings);
      if (fitted[params.offer] !== amount) {
        const middle = moneyOf(offers.middle, settings.currency);
        return new Refusal(
          'not-allowed',
          params.offer === 'high'
            ? msg('The higher offer has to be above {amount}.', { amount: middle })
            : msg('The lower offer has to be below {amount}.', { amount: middle }),
        );
      }
      // A phone that is about to take the old amount must not get the new one.
      return moveOn(state, { ...round, offers: fitted });
    },
  }),
  chaseAction({
    id: 'chase.setAmount',
    label: msg('Change the amount played for'),
    scenes: ['headToHead'],
    params: z.strictObject({ amount: money }),
    run: (state, { amount }) => amend(state, { amount: capped(amount, state.settings) }),
  }),
];
