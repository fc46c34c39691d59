import { z } from 'zod';
import { msg } from '../../../language/words';
import { notNow, Refusal } from '../../../refusal';
import { isVoting, voteOf } from '../audience';
import { LETTERS } from '../board';
import { chaseAction } from '../context';
import { roundOver } from './lock-in';

export const voteAction = chaseAction({
  id: 'chase.vote',
  label: msg('Play along with a question'),
  scenes: ['headToHead'],
  params: z.strictObject({ letter: z.enum(LETTERS) }),
  roles: ['player'],
  momentary: true,
  minor: () => true,
  blocked(state) {
    if (isVoting(state.round)) return false;
    if (state.round.poll.closed) return new Refusal('too-late', msg('Too late: the answers are being revealed.'));
    return roundOver(state) || notNow(msg('Nobody can vote until the answers show.'));
  },
  run(state, { letter }, { actor, submit }) {
    const { contestant, poll } = state.round;
    if (actor.role !== 'player' || actor.id === contestant || actor.id === state.chaser)
      return new Refusal('forbidden', msg('You are in this Head to Head, so lock in instead.'));
    if (voteOf(poll, actor.id)) return notNow(msg('You have already voted.'));
    submit(letter);
    return state;
  },
});
