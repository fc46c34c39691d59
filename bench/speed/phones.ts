// The process that holds one room's audience.
import { setTimeout as sleep } from 'node:timers/promises';
import { TRIPS_KEPT } from '@/lib/timing/sync';
import { offer } from './processes';
import { quizAnswerOf } from './quiz-answer';
import { answersOn, openPhone, until, type Room, type Screen } from './show';
import { now, sleepUntil } from './timing';
import { answerOf, isAsked } from './vote';

const ANSWERS = { chase: answerOf, quiz: quizAnswerOf };

let phones: Screen[] = [];

/** Spreads the work evenly over a time, whether or not the earlier ones have been answered. */
async function spread<T>(count: number, over: number, work: (place: number) => Promise<T>) {
  const start = now();
  const begun: Promise<T>[] = [];
  for (let place = 0; place < count; place++) {
    const due = start + (over * place) / (count - 1);
    if (due > now()) await sleepUntil(due);
    begun.push(work(place));
  }
  const late = now() - (start + over);
  return { lastDue: start + over, late, results: await Promise.all(begun), done: now() };
}

const calls = {
  async join(room: Room, count: number, over: number) {
    phones = (await spread(count, over, (place) => openPhone(room, place))).results;
    // On a slow machine, the first run of clock trips would spill into whatever is measured next.
    while (phones.some(({ counts }) => counts.messages <= TRIPS_KEPT)) await sleep(100);
  },
  async leave() {
    phones.splice(0).forEach((phone) => phone.close());
  },
  async holdAnswers(answers: number) {
    await Promise.all(phones.map(({ link }) => until(link, (mirror) => answersOn(mirror) >= answers)));
  },
  async beAsked(moment: number) {
    await Promise.all(phones.map(({ link }) => until(link, (mirror) => isAsked(mirror, moment))));
  },
  async answer(over: number, game: keyof typeof ANSWERS = 'chase') {
    const { results, ...times } = await spread(phones.length, over, async (place) => {
      const { link } = phones[place]!;
      const ack = await link.send({
        ...ANSWERS[game](place, link.mirror.getState()),
        pressedAt: link.clock.stamp(performance.now()),
      });
      if (!ack.ok && ack.error.code !== 'no-answer') throw new Error(ack.error.message);
      return ack.ok;
    });
    // A phone that gave up waiting is a figure to report.
    return results.every(Boolean) ? times : { ...times, done: Infinity };
  },
};

export type Phones = typeof calls;
offer(calls);
