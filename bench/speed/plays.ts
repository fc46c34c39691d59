// How the browser's parts play each game.
import { games } from '@/lib/games';
import { takeSuggestion, type Screen } from './show';
import { inTurn } from './timing';
import { inEnglish } from '@/server/translators';

export const GUESTS = 5;
/** Enough for the credits to roll. */
const CAST = 8;

interface Play {
  /** Its commonest keys, which are pressed in turn. */
  keys: string[];
  /** They bring its scenes round within a run. */
  options?: object;
  /** By scene, what the room does, which the console never suggests. It does nothing once it has had its turn. */
  moves?: Record<string, (desk: Screen, turn: number) => Promise<void> | false>;
}

const viewOn = (desk: Screen) => desk.link.mirror.getState().operator!;

/** Everyone is right, which sets off the largest burst. */
async function answerForAll(desk: Screen) {
  const { answer } = (viewOn(desk).game as unknown as { question: { answer: string } }).question;
  await inTurn(GUESTS, (side) => desk.act('quiz.answer', { side, answer }));
}

const PLAYS: Record<string, Play> = {
  chase: { keys: ['ArrowRight'], options: { cashBuilderSeconds: 4, lockInSeconds: 2, finalSeconds: 8 } },
  quiz: {
    keys: ['Enter'],
    options: { standingsEvery: 2 },
    moves: { open: (desk, turn) => turn === 0 && answerForAll(desk) },
  },
  buzzer: {
    keys: ['Enter', 'Space', '1', 'ArrowRight'],
    moves: { open: (desk) => desk.act('buzzer.key', { side: Math.floor(GUESTS * Math.random()) }) },
  },
  paper: {
    keys: ['Enter', 'Control+z'],
    moves: { marking: (desk, side) => side < GUESTS && desk.act('paper.mark', { side, mark: side + 1 }) },
  },
  pig: { keys: ['Space'] },
  risk: { keys: ['Enter'], options: { placing: 'auto' } },
};

export interface Subject {
  title: string;
  keys: string[];
  begin: (desk: Screen) => Promise<void>;
  /** One step of the show. */
  step: (desk: Screen) => Promise<unknown>;
}

function subjectOf({ id, title: name }: (typeof games)[number]): Subject & { id: string } {
  const title = inEnglish(name);
  if (!PLAYS[id]) throw new Error(`Say how ${id} is played in bench/speed/plays.ts.`);
  const { keys, options, moves } = PLAYS[id];
  const begin = (desk: Screen) => desk.act('room.startGame', { game: id, options });
  let [last, turn] = ['', 0];
  async function step(desk: Screen) {
    const { game, scene } = viewOn(desk);
    [last, turn] = [scene, scene === last ? turn + 1 : 0];
    if (!game) return begin(desk);
    return moves?.[scene.replace(`${id}.`, '')]?.(desk, turn) || takeSuggestion(desk);
  }
  return { id, title, keys, begin, step };
}

export const GAMES = games.map(subjectOf);

/** The titles and entrances of a Chase, and the end of a paper round. Each `yield` lets a scene run for one step. */
async function* ceremony(desk: Screen) {
  async function* next(steps: number) {
    await desk.act('room.nextScene');
    yield* Array(steps);
  }
  for (;;) {
    await desk.act('room.startGame', { game: 'chase', ceremony: true });
    yield* Array(3);
    yield* next(2);
    yield* next(2);
    await desk.act('room.skipScenes');
    await desk.act('chase.chaserFanfare');
    yield* Array(3);
    await desk.act('room.endGame');
    await desk.act('room.startGame', { game: 'paper', ceremony: true });
    await desk.act('room.skipScenes');
    await inTurn(CAST, (side) => desk.act('paper.mark', { side, mark: side + 1 }));
    await desk.act('paper.showResult');
    yield* next(5);
    yield* next(5);
    await desk.act('room.nextScene');
  }
}

function ceremonySubject(): Subject {
  let scenes: AsyncGenerator;
  return {
    title: 'Titles to credits',
    keys: [],
    async begin(desk) {
      await inTurn(CAST - GUESTS, (place) => desk.act('room.addPlayer', { name: `Extra ${place + 1}` }));
      scenes = ceremony(desk);
    },
    async step() {
      if ((await scenes.next()).done) throw new Error('The ceremony was refused a step.');
    },
  };
}

export const SHOWS = [...GAMES, ceremonySubject()];
