// Races remote guests, who each react to the buzzers opening on their own screen, with and without the allowance for it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mirror } from '@/app/_client/link';
import { allowForLateness } from '@/app/_phone/guest/lateness';
import type { BuzzerView } from '@/lib/games/buzzer/views';
import { seeded } from '../tests/support/seeded';
import { startServer } from './server';
import { SETTLING, share, slowRoom, until } from './slow-room';

const ROOMS = 25;
const RACES = 20;
const REACTION = 250;
const GAP = 10;

const random = seeded(1);
const server = await startServer();

const gameOn = ({ display }: Mirror) => display?.game as unknown as BuzzerView | undefined;

/** Whether the quicker of two guests won each race. */
async function races(slowest: number, allowed: boolean): Promise<boolean[]> {
  const delays = () => ({ base: 5 + (slowest - 5) * random(), jitter: 10 });
  const { phones, display, act, close } = await slowRoom(server, delays, random);
  if (allowed) for (const { link } of phones) allowForLateness(link);
  await act('room.stageOnPhones');
  await act('room.startGame', { game: 'buzzer', options: { questions: RACES, source: 'host' } });
  await sleep(SETTLING);
  const results = [];
  for (let race = 0; race < RACES; race++) {
    await act('buzzer.next');
    await Promise.all(phones.map(({ link }) => until(link, (mirror) => gameOn(mirror)?.scene === 'reading')));
    const quicker = random() < 0.5 ? 0 : 1;
    const presses = phones.slice(0, 2).map(async ({ link }, side) => {
      const seen = await until(link, (mirror) => gameOn(mirror)?.scene !== 'reading');
      const touch = seen + REACTION + (side === quicker ? 0 : GAP);
      await sleep(Math.ceil(touch - performance.now()));
      const moment = link.mirror.getState().audience?.moment;
      await link.send({ action: 'buzzer.buzz', moment, pressedAt: link.clock.stamp(touch) });
    });
    await Promise.all([act('buzzer.open'), ...presses]);
    await until(display, (mirror) => gameOn(mirror)?.order.length);
    results.push(gameOn(display.mirror.getState())?.order[0]?.side === quicker);
    await act('buzzer.right');
  }
  close();
  return results;
}

for (const [slowest, allowed] of [
  [100, true],
  [100, false],
  [200, true],
] as const) {
  const rooms = Array.from({ length: ROOMS }, (_, place) => sleep(place * 100).then(() => races(slowest, allowed)));
  const results = (await Promise.all(rooms)).flat();
  const how = `5 to ${slowest} ms each way, ${allowed ? 'with' : 'without'} the allowance`;
  console.log(`${how}: the guest who is ${GAP} ms quicker wins ${share(results)} of ${results.length} races`);
}
await server.stop();
