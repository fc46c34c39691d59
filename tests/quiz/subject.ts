import fc from 'fast-check';
import { optionsOf } from '@/lib/games/quiz/asked';
import type { Asked, Given, Quiz } from '@/lib/games/quiz/state';
import { stateOf } from '@/lib/engine/state';
import { everyKind, marker, markersIn } from '../support/pack';
import type { Subject } from '../support/random-play';
import { act, type Show } from '../support/show';
import { CHOICE, CLOSE, consoleOf, lineUp, NEXT, open, POLL, quiz, revealed, says, stageOf, TYPED } from './round';

const doubtful = () => open([TYPED]).play(says('Bo', 'Shakespeare'));
const timed = () => open([CHOICE], { seconds: 10 });
const early = () => open([CHOICE, POLL]).play(CLOSE, NEXT);
const spare = () => open([CHOICE, POLL], { questions: 1 });
const { id } = stageOf(open([CHOICE])).card;

/** Right, doubtful and wrong. They are no markers, since a team sees its own. */
const WORDS = ['aubergine', 'obergine', 'egg', 'carrot', 'Carrot!'];

const NEAR_MISSES = ['Obergine', 'Egplant'];

const stateIn = (show: Show) => (show.room.play?.game === 'quiz' ? (stateOf(show.room, show.site) as Quiz) : null);

/** One that fits the question in hand, if there is one. */
function answerFor(show: Show, pick: number) {
  const state = stateIn(show);
  const asked = state?.asked[state.at];
  const places = asked ? [...optionsOf(asked).keys()] : [];
  const from = pick % places.length;
  const turned = [...places.slice(from), ...places.slice(0, from)];
  const byKind = { order: turned, several: turned.slice(0, 2), number: String(1200 + 25 * pick) };
  return {
    id: asked?.id ?? 'none',
    answer: byKind[asked?.question.kind] ?? (places.length ? [from] : WORDS[pick % WORDS.length]),
  };
}

const pick = fc.nat(4);
const word = fc.constantFrom(...WORDS);

/** Another right answer, and other picks by everyone whom the viewer cannot see. */
function disguised(state: Quiz, asked: Asked, place: number): Asked {
  const { question } = asked;
  const { kind, options, answer } = question;
  const noted = { ...question, note: marker('another note') };
  if (place < state.revealed) return { ...asked, question: noted };
  const other = options?.find((option) => option !== answer);
  const byKind = {
    order: { options: options?.toReversed() },
    several: { rightOptions: options?.slice(1, 2) },
    number: { answer: marker('7') },
    poll: {},
  };
  const changed = byKind[kind] ?? (other ? { answer: other } : {});
  const unseen = asked.id === null && { text: marker('another text') };
  // A mark is as secret as the answer, though the host is told whether any are still to be given.
  const marks = asked.marks.map((one) => ({ ...one, mark: one.mark === 'right' ? 'wrong' : 'right' }) as const);
  return { ...asked, marks, question: { ...noted, ...changed, ...unseen, explanation: marker('another reason') } };
}

export const quizSubject: Subject<Quiz> = {
  game: 'quiz',
  questions: [0, 1, 2].flatMap((n) => [...Object.values(everyKind(n)), { ...everyKind(n + 3).typed }]),
  samples: [
    [lineUp, NEXT],
    [open, CLOSE],
    [open, { ...quiz('answer', { answer: 'Mars', player: 'p1' }), by: 'Ann' }],
    [() => open([CHOICE]), { ...quiz('answerTo', { id, answer: [1] }), by: 'Ann' }],
    [() => open([CHOICE]), { ...quiz('leftPage', { id }), by: 'Ann' }],
    [timed, quiz('toggleClock')],
    [timed, quiz('addTime')],
    [() => open([TYPED], { pace: 'pub' }).play(says('Bo', 'Shakespeare'), CLOSE), quiz('takeProposals')],
    [doubtful, quiz('takeQuestion')],
    ...['right', 'half', 'wrong'].map((name) => [doubtful, quiz(name)] as [() => Show, typeof NEXT]),
    [doubtful, quiz('mark', { answer: 'Shakespeare', mark: 'half' })],
    [doubtful, quiz('pick', { answer: 'Shakespeare', on: true })],
    [open, quiz('void')],
    [() => open(undefined, { pace: 'pub' }).play(NEXT), quiz('back')],
    [() => revealed(CHOICE, []), quiz('standings')],
    [spare, quiz('swap')],
    [() => open([{ ...CHOICE, media: { kind: 'sound', id: 'clip' } }]), quiz('replayClip')],
    [early, quiz('finish')],
    [() => spare().play(CLOSE, NEXT, NEXT), quiz('oneMore')],
    [open, quiz('configure', { penalty: 1 })],
  ],
  shared: ['quiz.answer'],
  options: fc
    .record({
      questions: fc.constantFrom(1, 3, 6),
      pace: fc.constantFrom('oneByOne', 'pub'),
      seconds: fc.constantFrom(null, null, 5, 60),
      autoSeconds: fc.constantFrom(null, null, null, 3),
      closeEarly: fc.boolean(),
      speed: fc.boolean(),
      partial: fc.boolean(),
      onPhones: fc.boolean(),
      penalty: fc.constantFrom(0, 0.5),
      standingsEvery: fc.constantFrom(null, 2),
    })
    .map((options) => ({ ...options, speed: options.speed && options.pace !== 'pub' })),
  forms: fc.oneof(
    fc.tuple(pick, fc.nat(2)).map(
      ([n, side]) =>
        (show: Show) =>
          quiz('answer', { side, answer: answerFor(show, n).answer }),
    ),
    fc.tuple(word, fc.constantFrom('right', 'half', null)).map(([answer, mark]) => quiz('mark', { answer, mark })),
    word.map((answer) => quiz('pick', { answer, on: true })),
    fc
      .record({ autoSeconds: fc.constantFrom(null, 3), speed: fc.boolean() })
      .map((change) => quiz('configure', { ...change })),
  ),
  presses: fc.oneof(
    { weight: 4, arbitrary: pick.map((n) => (show: Show) => quiz('answerTo', answerFor(show, n))) },
    pick.map((n) => (show: Show) => quiz('answer', { answer: answerFor(show, n).answer })),
    fc.constant((show: Show) => quiz('leftPage', { id: answerFor(show, 0).id })),
  ),
  shortcuts: {
    inTeams: (show) =>
      void show.play(
        'Mod+z',
        act('room.setTeams', { count: 2, joining: 'dealt' }),
        act('room.startGame', { game: 'quiz' }),
      ),
    // A pub's whole round is open, with a near miss from two players for each typed question.
    doubtful(show) {
      show.play(
        'Mod+z',
        act('room.startGame', { game: 'quiz', options: { pace: 'pub', questions: 12, speed: false } }),
      );
      for (let left = consoleOf(show).count; left > 0; left--) {
        if (!consoleOf(show.play(NEXT)).marking) continue;
        for (const side of [0, 1]) show.attempt(quiz('answer', { side, answer: NEAR_MISSES[side] }));
      }
    },
  },
  shown: ({ asked, revealed }) =>
    asked.flatMap(({ id, question: { text, options, answer, explanation } }, place) =>
      markersIn(place < revealed ? [text, options, answer, explanation] : id === null ? [] : [text, options]),
    ),
  disguise(state, viewer) {
    const place = state.players.indexOf(viewer);
    const own = state.teams.length > 0 ? state.teamOf[place] : place;
    const hidden = state.asked.slice(state.revealed);
    const other = (asked: Asked | undefined, given: Given): Given => {
      if (!asked || given.side === own) return given;
      const { answer } = given;
      // Typed words keep their group, and so their need of a look.
      if (typeof answer === 'string')
        return { ...given, answer: asked.question.kind ? '3' : answer.toUpperCase() + '.' };
      return { ...given, answer: answer.map((pick) => (pick + 1) % optionsOf(asked).length), took: 0 };
    };
    const sheets = state.sheets.map((sheet) => {
      const answers = Object.entries(sheet?.answers ?? {}).map(([id, given]) => [
        id,
        other(
          hidden.find((one) => one.id === id),
          given,
        ),
      ]);
      return sheet && { away: [], answers: Object.fromEntries(answers) };
    });
    const asked = state.asked.map((one, at) => ({
      ...disguised(state, one, at),
      entered: one.entered.map((given) =>
        other(
          hidden.find((same) => same === one),
          given,
        ),
      ),
    }));
    return { ...state, asked, sheets };
  },
};
