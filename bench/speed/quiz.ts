// A whole school plays a quiz. The console and the display are in this process, and the phones in another.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mirror } from '@/app/_client/link';
import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import type { Phones } from './phones';
import { startProcess } from './processes';
import { QUESTIONS } from './quiz-answer';
import { atMost, figure, kb, ms, printTable, times, type Target } from './report';
import { startShowcaller, type Showcaller } from './servers';
import type { Settings } from './settings';
import { createRoom, openConsole, openDisplay, post, SETTLING, until } from './show';
import { inTurn, median } from './timing';

const WITHIN = 2000;
/** Idle and busy spells are both this long, so that they hold as many pings. */
const SPELL = WITHIN + 2000;
const COSTS = [
  ['cpu', 'time', ms],
  ['sent', 'bytes', kb],
  ['written', 'disk', kb],
] as const;

const countedOn = ({ display }: Mirror) => (display?.game as unknown as QuizDisplayView).answered;

async function addPack({ site: { origin, hostKey } }: Showcaller, count: number): Promise<string> {
  const proof = { Authorization: `Bearer ${hostKey}` };
  const { id } = await post(origin, '/packs', { name: 'Bench' }, proof);
  await inTurn(count, (n) => post(origin, `/packs/${id}/questions`, QUESTIONS[n % 2 ? 'typed' : 'choice'](n), proof));
  return id;
}

/** A round of choices and typed questions in turn, with speed points. It gives a reading for each question. */
async function play(server: Showcaller, pack: string, size: number, questions: number) {
  const room = await createRoom(server.site);
  const [desk, display] = [await openConsole(room), await openDisplay(room)];
  const phones = await startProcess<Phones>('phones.ts', { givesWay: true });
  await phones.call('join', room, size, 20 * size).then(() => sleep(SETTLING));
  await desk.act('room.chooseQuestions', { packs: [pack], order: 'file' });
  await desk.act('room.startGame', { game: 'quiz', options: { questions, speed: true, seconds: 600 } });
  const step = (action: string) => desk.send({ action, moment: desk.link.mirror.getState().operator!.moment });

  async function during<T>(work: () => Promise<T>) {
    const before = await server.read();
    const [result] = await Promise.all([work(), sleep(SPELL)]);
    const after = await server.read();
    return { result, used: (name: (typeof COSTS)[number][0]) => after[name] - before[name] };
  }

  const readings = await inTurn(questions, async (n) => {
    await inTurn(2, () => step('quiz.next'));
    await phones.call('beAsked', desk.link.mirror.getState().operator!.moment).then(() => sleep(1000));
    const idle = await during(async () => {});
    const counting = until(display.link, (mirror) => countedOn(mirror) === size);
    const busy = await during(() => Promise.all([counting, phones.call('answer', WITHIN, 'quiz')]));
    const [counted, { lastDue }] = busy.result;
    if (n % 2) await step('quiz.takeProposals');
    await inTurn(2, () => step('quiz.next'));
    const [cpu, sent, written] = COSTS.map(([name]) => (busy.used(name) - idle.used(name)) / size) as number[];
    return { counted: counted - lastDue, cpu: cpu!, sent: sent!, written: written! };
  });
  await phones.call('leave').then(phones.stop);
  [desk, display].forEach((screen) => screen.close());
  return readings;
}

export async function quiz(settings: Settings): Promise<Target[]> {
  const [sizes, questions] = settings.quick ? [[20, 200], 2] : [[100, 1000], 6];
  const server = await startShowcaller(settings, 'quiz');
  const pack = await addPack(server, questions);
  // A warm-up, without which the small room would pay for the compiler and flatter the large one.
  await play(server, pack, sizes[1]! / 4, 2);
  const rounds = await inTurn(2, (place) => play(server, pack, sizes[place]!, questions));
  await server.stop();
  const cost = (place: number, name: (typeof COSTS)[number][0]) => median(rounds[place]!.map((one) => one[name]));
  const worst = (place: number) => Math.max(...rounds[place]!.map(({ counted }) => counted));
  await printTable(
    'Everyone answers a quiz question in two seconds',
    sizes.map((size, place) => ({
      Entrants: figure(size),
      'Counted after the last, median': ms(median(rounds[place]!.map(({ counted }) => counted))),
      [`Worst of ${questions}`]: ms(worst(place)),
      ...Object.fromEntries(COSTS.map(([name, label, unit]) => [`One answer’s ${label}`, unit(cost(place, name))])),
    })),
  );
  return [
    atMost(`${sizes[1]} quiz answers saved and counted, at worst`, worst(1), 250, ms),
    ...COSTS.map(([name, label]) =>
      atMost(
        `A quiz answer’s ${label} with ${sizes[1]} entrants, against ${sizes[0]}`,
        cost(1, name) / cost(0, name),
        1.5,
        times,
      ),
    ),
  ];
}
