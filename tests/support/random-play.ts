import fc from 'fast-check';
import type { Question } from '@/lib/questions/question';
import { pack, withExtras } from './pack';
import { act, Show, type Move } from './show';

/** A command, or a way to make one that suits the show as it stands. */
type Command = Move | ((show: Show) => Move);

/** What the property tests need to know of a game. To add a game, write one and list it in `subjects.ts`. */
export interface Subject<State = unknown> {
  game: string;
  /** For a game that asks more kinds of question than the usual pack has. */
  questions?: Question[];
  /** One accepted command for each action, with a show to send it in. A phone's comes from Ann. */
  samples: [() => Show, Move][];
  /** The actions that both the operator and a phone may send. */
  shared: string[];
  options: fc.Arbitrary<object>;
  /** Commands whose params come from a form on the console, valid or not. */
  forms: fc.Arbitrary<Command>;
  /** Commands that a phone might send, in turn or not. */
  presses: fc.Arbitrary<Command>;
  /** Ways from the start to places that chance would seldom reach. */
  shortcuts: Record<string, (show: Show) => void>;
  /** By shortcut, a move that has to come at once, before a suggestion takes the chance away. */
  firstMoves?: Record<string, Command>;
  /** The pack's texts that the room may see by now. */
  shown(state: State, show: Show): string[];
  /** The same state with a change to everything that this person, or with null the room, must not know yet. */
  disguise(state: State, viewer: string | null, show: Show): State;
}

type Happening =
  | { kind: 'suggested' | 'listed' | 'remove' | 'handOver' | 'join'; pick: number }
  | { kind: 'form'; move: Command }
  | { kind: 'press'; move: Command; pick: number; lag: number }
  | { kind: 'wait' | 'crash'; duration: number };

const pick = fc.nat(9999);
const kind = <K extends string>(...kinds: K[]) => fc.constantFrom(...kinds);

function happenings({ forms, presses }: Subject): fc.Arbitrary<Happening> {
  const duration = fc.constantFrom(1, 50, 200, 900, 2500, 5100, 30_000, 130_000);
  const travel = fc.constantFrom(act('room.undo'), act('room.undo'), act('room.redo'));
  return fc.oneof(
    { weight: 20, arbitrary: fc.record({ kind: kind('suggested'), pick }) },
    { weight: 12, arbitrary: fc.record({ kind: kind('listed'), pick }) },
    { weight: 14, arbitrary: fc.record({ kind: kind('press'), move: presses, pick, lag: fc.nat(300) }) },
    { weight: 8, arbitrary: fc.record({ kind: kind('wait'), duration }) },
    { weight: 4, arbitrary: fc.record({ kind: kind('form'), move: forms }) },
    { weight: 3, arbitrary: fc.record({ kind: kind('form'), move: travel }) },
    { weight: 1, arbitrary: fc.record({ kind: kind('remove', 'handOver', 'join'), pick }) },
    { weight: 1, arbitrary: fc.record({ kind: kind('crash'), duration }) },
  );
}

function moveFor(show: Show, happening: Exclude<Happening, { duration: number }>, used: Set<string>): Move | undefined {
  const made = (command: Command) => (typeof command === 'function' ? command(show) : command);
  if (happening.kind === 'form') return made(happening.move);
  const among = <T>(items: T[]): T | undefined => items[happening.pick % items.length];
  const { people } = show.room;
  const player = among(people)?.id ?? '';
  if (happening.kind === 'press')
    return { ...made(happening.move), by: { role: 'player', id: player }, lag: happening.lag };
  if (happening.kind === 'remove') return act('room.removePlayer', { player });
  if (happening.kind === 'handOver') return act('room.handOver', { player, to: people.at(-1)?.id });
  // The room's own switches would crowd out the game's moves, so they get one pick in eight.
  const eligible = ({ id }: { id: string }) => !id.startsWith('room.') || happening.pick % 8 === 0;
  const offered = happening.kind === 'suggested' ? show.suggestions : show.operator.actions.filter(eligible);
  const sendable = offered.filter(({ params }) => params !== undefined);
  // What this show has not tried yet goes first, so that a few shows cover the whole table.
  const chosen = among(sendable.filter(({ id }) => !used.has(id))) ?? among(sendable);
  if (chosen) used.add(chosen.id);
  return chosen && act(chosen.id, chosen.params);
}

/** What led to the show's present state. */
interface Last {
  before: Show['room'];
  move?: Move;
  refusal: ReturnType<Show['attempt']>;
}

function happen(show: Show, happening: Happening, used: Set<string>): Last {
  const before = show.room;
  if (happening.kind === 'join') return { before, refusal: show.tryJoin(`Guest ${happening.pick}`) };
  if ('duration' in happening) {
    if (happening.kind === 'crash') show.crash(happening.duration);
    else show.play(happening.duration);
    return { before, refusal: null };
  }
  const move = moveFor(show, happening, used);
  const refusal = move ? show.attempt(move) : null;
  // As on the server, a deadline that is already due is met before anything else.
  if (show.wakeTime !== null && show.wakeTime <= show.now) show.play(0);
  return { before, move, refusal };
}

/** Every property sees the same shows, so one test can vouch for what they cover. */
const SHOWS = 20;

/** Plays seeded random shows, and calls `check` after every step. `PLAY_SEED` and `PLAY_SCALE` search further. */
export function overRandomPlay(subject: Subject, check: (show: Show, last: Last) => void) {
  const script = fc.record({
    seed: fc.nat(),
    phones: fc.array(fc.constantFrom(true, true, false), { minLength: 2, maxLength: 6 }),
    quickFire: fc.constantFrom(0, 3, 12, 60),
    threeOption: fc.constantFrom(0, 2, 30, 30),
    options: subject.options,
    shortcut: fc.constantFrom('', '', ...Object.keys(subject.shortcuts)),
    steps: fc.array(fc.noBias(happenings(subject)), { maxLength: 160, size: 'max' }),
  });
  const property = fc.property(script, ({ seed, phones, quickFire, threeOption, options, shortcut, steps }) => {
    const questions = withExtras(
      subject.questions?.slice(0, quickFire + threeOption) ?? pack(quickFire, threeOption, (n) => n % 3),
    );
    const show = new Show(questions, seed);
    phones.forEach((phone, n) =>
      phone ? show.join(`Name ${n}`) : show.play(act('room.addPlayer', { name: `Name ${n}` })),
    );
    show.play(
      act('room.setUpGame', { game: subject.game, options: structuredClone(options) }),
      act('room.startGame', { game: subject.game }),
    );
    subject.shortcuts[shortcut]?.(show);
    const used = new Set<string>();
    const first = subject.firstMoves?.[shortcut];
    if (first) check(show, happen(show, { kind: 'form', move: first }, used));
    for (const step of steps) check(show, happen(show, step, used));
  });
  const { PLAY_SEED = 1, PLAY_SCALE = 1 } = process.env;
  fc.assert(property, { seed: Number(PLAY_SEED), numRuns: SHOWS * Number(PLAY_SCALE), unbiased: true });
}

/** For checks of the room alone, which need not be repeated after a step that changed nothing. */
export function overRandomRooms(subject: Subject, check: (show: Show) => void) {
  overRandomPlay(subject, (show, { before }) => show.room !== before && check(show));
}
