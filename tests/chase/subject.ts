import fc from 'fast-check';
import { LETTERS, OFFERS, SIDES, type Letter, type Side } from '@/lib/games/chase/board';
import type { Chase, HeadToHead, Reveal, Round, Turn } from '@/lib/games/chase/state';
import type { Question } from '@/lib/questions/question';
import { placeOf } from '@/lib/room/people/roster';
import type { Subject } from '../support/random-play';
import { act, type Show } from '../support/show';
import { gameOn, put, secretsOn } from './rounds';
import { chaseSamples } from './samples';

// What is secret is written out here from the rules, and shares no code with the views that it checks.

const command = (action: string, params: fc.Arbitrary<unknown>) => params.map((chosen) => act(action, chosen));

const amount = fc.constantFrom(-20_000, -250, 0, 1, 250, 1001, 10_000, 5_000_000);
const offer = fc.constantFrom(...OFFERS);
const clockSeconds = fc.constantFrom(1, 5, 20);

const jump = fc.record(
  {
    round: fc.constantFrom('cashBuilder', 'headToHead', 'headToHead', 'finalChase', 'chaserRound'),
    seat: fc.integer({ min: 1, max: 4 }),
    amount: amount.map(Math.abs),
    headStart: fc.nat(6),
  },
  { requiredKeys: ['round'] },
);

const settings = {
  currency: fc.constantFrom('GBP', 'JPY', 'points'),
  perAnswer: fc.constantFrom(1, 250, 100_000),
  maxAmount: fc.constantFrom(1, 500, 10_000, null),
  cashBuilderSeconds: clockSeconds,
  lockInSeconds: clockSeconds,
  finalSeconds: clockSeconds,
};

const another = (letter: Letter) => LETTERS[(LETTERS.indexOf(letter) + 1) % 3];
const OTHER_MEDIA = { kind: 'sound', id: 'other' } as const;
const otherQuestion = (question: Question | null, media: Question['media']) =>
  question && { text: 'Other?', answer: 'Other', media };
const isRevealed = (turn: Turn, reveal: Reveal) => turn.stage === 'revealing' && turn.revealed.includes(reveal);

function disguiseTurn({ turn }: HeadToHead, own: Side | undefined): Turn {
  const twin = structuredClone(turn);
  if (twin.correct && !isRevealed(turn, 'correct')) twin.correct = another(twin.correct);
  if (twin.question?.options && twin.correct) {
    if (twin.stage === 'waiting') Object.assign(twin.question, { text: 'Other?', media: OTHER_MEDIA });
    if (!('answers' in twin)) twin.question.options = ['One', 'Two', 'Three'];
    twin.question.answer = twin.question.options[LETTERS.indexOf(twin.correct)];
  }
  for (const side of SIDES.filter((one) => one !== own && !isRevealed(turn, one))) {
    const answer = 'answers' in twin ? twin.answers[side] : null;
    if (answer?.by === 'phone') answer.letter = another(answer.letter);
  }
  const chaser = 'answers' in twin ? twin.answers.chaser : null;
  if (chaser?.by === 'computer' && !isRevealed(turn, 'chaser')) chaser.off = (chaser.off + 1) % 3;
  return twin;
}

function disguiseVotes({ turn, poll }: HeadToHead, viewer: string | null) {
  if (isRevealed(turn, 'correct')) return poll;
  const own = viewer && placeOf(viewer);
  return {
    ...poll,
    votes: poll.votes.replace(/[ABC]/g, (letter, place) => (place === own ? letter : another(letter))),
  };
}

/** The question that a computer Chaser has on the display, and whether its answer is there too. */
function computerHas({ round, chaser }: Chase, show: Show) {
  if (!('answered' in round) || !show.room.people[placeOf(chaser)].bot) return null;
  if (round.answered) return { question: round.answered.question, told: true };
  const asked = round.phase === 'finalChaser' && (round.clock.running || round.offered);
  return asked ? { question: round.questions.current, told: false } : null;
}

function disguiseRound(state: Chase, viewer: string | null, show: Show): Round {
  const { round, chaser } = state;
  if ('questions' in round) {
    const { current, next } = round.questions;
    const beingAsked = round.clock.running || Boolean(round.race?.winner) || round.offered;
    const media = beingAsked && round.phase !== 'result' ? current?.media : OTHER_MEDIA;
    const onDisplay = computerHas(state, show)?.told === false;
    const twin = onDisplay ? current && { ...current, answer: 'Other' } : otherQuestion(current, media);
    return { ...round, questions: { current: twin, next: otherQuestion(next, OTHER_MEDIA) } };
  }
  if (round.phase === 'finalSetup' || (round.phase === 'offers' && round.shown)) return round;
  const offers = { ...round.offers, high: round.offers.high + 7, low: round.offers.low - 7 };
  if (round.phase === 'offers') return { ...round, offers };
  const own = viewer === chaser ? 'chaser' : viewer === round.contestant ? 'contestant' : undefined;
  return { ...round, offers, turn: disguiseTurn(round, own), poll: disguiseVotes(round, viewer) };
}

function showAnswers(show: Show, seat = 1) {
  show.play(act('chase.goToRound', { round: 'headToHead', seat }), '1', 'Enter', 'Enter');
}

function catchEveryone(show: Show) {
  gameOn(show).contestants.forEach((_, place) => {
    showAnswers(show, place + 1);
    if (!secretsOn(show).turn?.correct) show.play('Shift+a');
    show.play(put('chaser', 0), '6', 60_000, '5', act('chase.revealChaser', { letter: secretsOn(show).turn?.correct }));
  });
  show.play('n');
}

const seatComputer = (show: Show) => show.play(act('room.setBot', { player: gameOn(show).chaser.id, bot: 'normal' }));

export const chaseSubject: Subject<Chase> = {
  game: 'chase',
  samples: chaseSamples,
  shared: ['chase.takeOffer'],
  options: fc.record({ ...settings, preset: fc.constantFrom('party', 'tv'), startAt: jump }, { requiredKeys: [] }),
  forms: fc.oneof(
    { weight: 3, arbitrary: command('chase.setOffer', fc.record({ offer, amount })) },
    command('chase.setAmount', fc.record({ amount })),
    command('chase.moveCounter', fc.record({ side: fc.constantFrom(...SIDES), step: fc.integer({ min: -1, max: 7 }) })),
    command('chase.configure', fc.record(settings, { requiredKeys: [] })),
    command('chase.goToRound', jump),
    fc
      .constantFrom('easy', 'hard', null)
      .map((bot) => (show: Show) => act('room.setBot', { player: show.room.play?.seats.chaser?.[0] ?? 'p1', bot })),
  ),
  presses: fc.oneof(
    command('chase.takeOffer', fc.record({ offer })),
    { weight: 2, arbitrary: command('chase.lockIn', fc.record({ letter: fc.constantFrom(...LETTERS) })) },
    { weight: 2, arbitrary: command('chase.vote', fc.record({ letter: fc.constantFrom(...LETTERS) })) },
    { weight: 2, arbitrary: fc.constant(act('chase.buzz')) },
  ),
  shortcuts: {
    showAnswers,
    catchEveryone,
    makeOffers: (show) => show.play(act('chase.goToRound', { round: 'headToHead', amount: 1000 })),
    openBuzzers: (show) => show.play(act('chase.goToRound', { round: 'finalChase' }), 'a', '+', '+', ' '),
    computerAsked: (show) => showAnswers(seatComputer(show)),
    computerChases: (show) =>
      seatComputer(show).play(act('chase.goToRound', { round: 'chaserRound', headStart: 4 }), '+', '+', '+', ' '),
  },
  shown(state, show) {
    const { round } = state;
    const { question, told } = computerHas(state, show) ?? {};
    if (question) return told ? [question.text, question.answer] : [question.text];
    if (round.phase !== 'headToHead' || round.turn.stage === 'waiting' || !round.turn.question) return [];
    const { text, options = [] } = round.turn.question;
    return round.turn.stage === 'question' ? [text] : [text, ...options];
  },
  disguise: (state, viewer, show) => ({ ...state, round: disguiseRound(state, viewer, show) }),
};
