import { z } from 'zod';
import { msg } from '../../../language/words';
import { isLate, start } from '../../../timing/countdown';
import { notNow, Refusal } from '../../../refusal';
import { LETTERS, SIDES, type Side } from '../board';
import { chaseAction, type ChaseContext } from '../context';
import { holderOf, outcomeOf } from '../standing';
import { amend, type Answer, type ChaseIn } from '../state';
import { closeLocks, computerAnswer } from '../turn';

type Board = ChaseIn<'headToHead'>;

export const roundOver = ({ round }: Board) => outcomeOf(round) !== null && notNow(msg('This Head to Head is over.'));

function notLocking(state: Board): Refusal | false {
  const { stage } = state.round.turn;
  if (stage === 'revealing')
    return roundOver(state) || new Refusal('too-late', msg('Locking in is over for this question.'));
  return roundOver(state) || (stage !== 'locking' && notNow(msg('Nobody can lock in until the answers show.')));
}

export function lockIn(state: Board, side: Side, answer: Answer, context: ChaseContext): Board | Refusal {
  const { turn } = state.round;
  if (turn.stage !== 'locking') return state;
  if (turn.answers[side]) return notNow(msg('You have already locked in.'));
  if (isLate(turn.clock, context.pressedAt)) return new Refusal('too-late', msg('Too late: the clock had run out.'));
  // eslint-disable-next-line showcaller/prose -- the name of a cue
  context.cue(`${side}Locked`);
  const locked = { ...turn, answers: { ...turn.answers, [side]: answer }, clock: start(turn.clock, context.pressedAt) };
  return amend(state, { turn: SIDES.every((one) => locked.answers[one]) ? closeLocks(locked, context) : locked });
}

export const lockInActions = [
  chaseAction({
    id: 'chase.lockIn',
    label: msg('Lock in an answer'),
    scenes: ['headToHead'],
    params: z.strictObject({ letter: z.enum(LETTERS) }),
    roles: ['player'],
    momentary: true,
    blocked: notLocking,
    run(state, { letter }, context) {
      const { actor } = context;
      const side = SIDES.find((one) => actor.role === 'player' && actor.id === holderOf(state, one));
      if (!side) return new Refusal('forbidden', msg('You are not in this Head to Head.'));
      return lockIn(state, side, { by: 'phone', letter }, context);
    },
  }),
  chaseAction({
    id: 'chase.lockInFor',
    label: msg('Lock in for someone'),
    scenes: ['headToHead'],
    params: z.strictObject({ side: z.enum(SIDES) }),
    variants: [
      { name: 'contestant', label: msg('The contestant locks in'), keys: ['4'], params: { side: 'contestant' } },
      { name: 'chaser', label: msg('The Chaser locks in'), keys: ['6'], params: { side: 'chaser' } },
    ],
    momentary: true,
    blocked: notLocking,
    rejects(state, { side }, _, cast) {
      const { turn } = state.round;
      const locked = turn.stage === 'locking' && turn.answers[side] !== null;
      return locked && notNow(msg('{name} has already locked in.', { name: cast.name(holderOf(state, side)) }));
    },
    suggest: (state, { side }, cast) => !(side === 'chaser' && cast.bot(state.chaser)) && 'judge',
    describe: (state, { side }, cast) => msg('{name} locks in', { name: cast.name(holderOf(state, side)) }),
    run(state, { side }, context) {
      const own = side === 'chaser' ? computerAnswer(state, context) : null;
      return lockIn(state, side, own ?? { by: 'operator', letter: null }, context);
    },
  }),
];
