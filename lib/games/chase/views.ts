import { msg } from '../../language/words';
import { teamNameOf } from './settings';
import { hasPressed } from '../../timing/race';
import { isClip, type Media } from '../../questions/question';
import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { honoursOf, isVoting, splitOf, tallyOf, turnoutOf, voteOf } from './audience';
import { SIDES, type Side } from './board';
import { clockOf } from './clock';
import { attemptOf, attemptView } from './computer';
import type { ChaseMusic } from './cues';
import { cashOf, contestantsOf, holderOf, outcomeOf, potOf, sharesOf } from './standing';
import { isIn, type Chase, type Final, type Reveal, type Turn } from './state';
import { knownLetter } from './turn';

// Each view names its fields one by one, so nothing that is added to the state is public by default.

function publicTurn(turn: Turn) {
  const open = 'answers' in turn;
  const revealed = (reveal: Reveal) =>
    turn.stage === 'revealing' && turn.revealed.includes(reveal) ? knownLetter(turn, reveal) : null;
  const lock = (side: Side) => {
    const answer = open ? turn.answers[side] : null;
    return !answer ? ('open' as const) : answer.by === 'forfeit' ? ('forfeit' as const) : ('locked' as const);
  };
  return {
    stage: turn.stage,
    text: turn.stage === 'waiting' ? null : (turn.question?.text ?? null),
    options: open ? (turn.question?.options ?? null) : null,
    clock: turn.stage === 'locking' ? turn.clock : null,
    locks: { contestant: lock('contestant'), chaser: lock('chaser') },
    revealed: { contestant: revealed('contestant'), correct: revealed('correct'), chaser: revealed('chaser') },
  };
}

function publicRound(state: Chase, cast: Cast) {
  const { round } = state;
  const person = (id: PersonId) => ({ id, name: cast.name(id) });
  const final = ({ finalists, lastChance, teamSteps, chaserSteps }: Final) => ({
    finalists: finalists.map(person),
    lastChance,
    teamSteps,
    chaserSteps,
  });
  switch (round.phase) {
    case 'cashBuilder': {
      const { phase, clock, answers } = round;
      return { phase, contestant: person(round.contestant), clock, answers, cash: cashOf({ ...state, round }) };
    }
    case 'offers':
      return {
        phase: round.phase,
        contestant: person(round.contestant),
        cash: round.offers.middle,
        offers: round.shown ? round.offers : null,
      };
    case 'headToHead': {
      const { phase, amount, steps } = round;
      return {
        phase,
        contestant: person(round.contestant),
        amount,
        steps,
        outcome: outcomeOf(round),
        turn: publicTurn(round.turn),
        voting: isVoting(round),
      };
    }
    case 'finalSetup':
      return { phase: round.phase, ...final(round) };
    case 'finalTeam':
      return {
        phase: round.phase,
        ...final(round),
        teamSet: round.teamSet,
        clock: round.clock,
        buzzed: round.race.winner,
      };
    case 'finalChaser':
      return {
        phase: round.phase,
        ...final(round),
        teamSet: round.teamSet,
        clock: round.clock,
        offered: round.offered,
        attempt: attemptView({ ...state, round }, cast),
      };
    case 'result': {
      const shares = sharesOf(state).map(({ id, amount }) => ({ ...person(id), amount }));
      const secondsLeft = round.clock.running ? 0 : Math.ceil(round.clock.left / 1000);
      const attempt = attemptView({ ...state, round }, cast);
      return { phase: round.phase, ...final(round), winner: round.winner, shares, secondsLeft, attempt };
    }
  }
}

function musicOf(state: Chase): ChaseMusic | null {
  const { round } = state;
  if (round.phase === 'offers' || round.phase === 'finalSetup') return 'offers';
  if (round.phase === 'headToHead') return outcomeOf(round) ? null : 'headToHead';
  return round.phase !== 'result' && clockOf(state)?.running ? round.phase : null;
}

/** A quick-fire question is read only while the clock runs, or while someone has it to answer. */
export function mediaOf(state: Chase, cast: Cast): Media | null {
  const attempt = isIn(state, 'finalChaser') && attemptOf(state, cast);
  if (attempt) return attempt.question?.media ?? null;
  const { round } = state;
  if (round.phase === 'headToHead') return (round.turn.stage !== 'waiting' && round.turn.question?.media) || null;
  if (round.phase !== 'cashBuilder' && round.phase !== 'finalTeam' && round.phase !== 'finalChaser') return null;
  const held =
    round.phase === 'finalTeam' ? round.race.winner !== null : round.phase === 'finalChaser' && round.offered;
  return ((round.clock.running || held) && round.questions.current?.media) || null;
}

/** A finalist keeps the buzz of their seat, whoever else was caught. */
function voiceOf({ round, contestants }: Chase): number | null {
  const buzzed = round.phase === 'finalTeam' && round.race.winner;
  return buzzed ? contestants.findIndex(({ id }) => id === buzzed) : null;
}

const chaserOf = ({ chaser }: Chase, cast: Cast) => ({
  chaser: { id: chaser, name: cast.name(chaser) },
  computer: cast.bot(chaser),
});

const unknownChaser = ({ say }: Cast): ReturnType<typeof chaserOf> => ({
  chaser: { id: '', name: say(msg('The Chaser')) },
  computer: null,
});

export function publicView(state: Chase, cast: Cast) {
  const { currency, perAnswer } = state.settings;
  const media = mediaOf(state, cast);
  return {
    music: isClip(media) ? null : musicOf(state),
    media,
    voice: voiceOf(state),
    currency,
    perAnswer,
    teamName: cast.say(teamNameOf(state.settings)),
    ...(cast.isHidden(state.chaser) ? unknownChaser(cast) : chaserOf(state, cast)),
    contestants: contestantsOf(state).map(({ id, result }) => ({ id, name: cast.name(id), result })),
    pot: potOf(state),
    round: publicRound(state, cast),
  };
}

/** As many as the back row can read. */
const NAMES_SHOWN = 8;

/** Every vote changes this, so it is kept out of the view that all phones share. */
export const displayView = (state: Chase, cast: Cast) => playAlongView(state, cast, NAMES_SHOWN);

function playAlongView(state: Chase, cast: Cast, names: number) {
  const { round } = state;
  const votes = round.phase === 'headToHead' && 'answers' in round.turn ? turnoutOf(round.poll) : 0;
  const told = round.phase === 'headToHead' && votes > 0 && publicTurn(round.turn).revealed.correct;
  return {
    audience: {
      votes,
      split: told ? splitOf(round.poll) : null,
      honours: round.phase === 'result' ? honoursOf(state, cast, names) : null,
    },
  };
}

function ownLetter(state: Chase, player: PersonId) {
  if (!isIn(state, 'headToHead')) return null;
  const { turn, poll } = state.round;
  const side = SIDES.find((one) => holderOf(state, one) === player);
  if (!side) return voteOf(poll, player);
  // The computer's answer is probably the right one, so the phone that it stands in for learns it with the room.
  const theirs = !('answers' in turn) || turn.answers[side]?.by !== 'computer';
  return theirs ? knownLetter(turn, side) : publicTurn(turn).revealed[side];
}

export function seatView(state: Chase, player: PersonId) {
  const tally = tallyOf(state.audience, player);
  return {
    letter: ownLetter(state, player),
    buzzed: isIn(state, 'finalTeam') && hasPressed(state.round.race, player),
    // Until the end, the Chaser's score could give away an answer that has yet to be revealed.
    tally: tally && { right: tally.right, asked: tally.asked, chaser: isIn(state, 'result') ? tally.chaser : null },
  };
}

/** Null until they have played along. */
export function audienceView(state: Chase, person: PersonId) {
  const own = seatView(state, person);
  return own.letter || own.tally ? own : null;
}

export function operatorView(state: Chase, cast: Cast) {
  const { round, settings } = state;
  const turn = round.phase === 'headToHead' ? round.turn : null;
  return {
    settings,
    ...chaserOf(state, cast),
    ...playAlongView(state, cast, Infinity),
    secrets: {
      split: round.phase === 'headToHead' ? splitOf(round.poll) : null,
      questions: 'questions' in round && round.phase !== 'result' ? round.questions : null,
      offers: round.phase === 'offers' ? round.offers : null,
      turn: turn && {
        question: turn.question,
        correct: turn.correct,
        letters: { contestant: knownLetter(turn, 'contestant'), chaser: knownLetter(turn, 'chaser') },
      },
    },
  };
}

export type ChaseView = ReturnType<typeof publicView>;
export type ChaseDisplayView = ChaseView & ReturnType<typeof displayView>;
export type ChaseSeatView = ReturnType<typeof seatView>;
export type ChaseOperatorView = ChaseView & ReturnType<typeof operatorView>;
export type RoundView<P extends ChaseView['round']['phase']> = Extract<ChaseView['round'], { phase: P }>;
