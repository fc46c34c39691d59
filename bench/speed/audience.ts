// A full room. The console and the display are in this process, and the phones in another.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Phones } from './phones';
import { startProcess } from './processes';
import { atMost, figure, kb, ms, percent, printTable, times, type Target } from './report';
import { startShowcaller, type Showcaller } from './servers';
import type { Settings } from './settings';
import { ADD_CASH, answersOn, createRoom, openConsole, openDisplay, SETTLING, startCashBuilder, until } from './show';
import { interleave, inTurn, median, now, pause, quantile } from './timing';
import { ask, countedOn, fillSeats, moveOn, startVoting } from './vote';

/** A server that is rushed merges answers into batches, which would hide a cost that grows with the square. */
const UNHURRIED = 5000;
const joining = ({ quick }: Settings) => (quick ? 2000 : 10_000);
const fullRoom = ({ quick }: Settings) => (quick ? 100 : 500);

async function openHall(server: Showcaller) {
  const room = await createRoom(server.site);
  const [desk, display] = [await openConsole(room), await openDisplay(room)];
  await fillSeats(desk);
  const phones = await startProcess<Phones>('phones.ts', { givesWay: true });
  return {
    desk,
    display,
    phones,
    fill: (size: number, over: number) => phones.call('join', room, size, over).then(() => sleep(SETTLING)),
    async ask() {
      await ask(desk);
      await phones.call('beAsked', desk.link.mirror.getState().operator!.moment);
    },
    async answer(size: number, over: number) {
      await until(display.link, (mirror) => countedOn(mirror) === 0);
      const counting = until(display.link, (mirror) => countedOn(mirror) === size);
      const [counted, { lastDue, late, done }] = await Promise.all([counting, phones.call('answer', over)]);
      return { counted: counted - lastDue, acked: done - lastDue, late };
    },
    async close() {
      await phones.call('leave').then(phones.stop);
      [desk, display].forEach((screen) => screen.close());
    },
  };
}

export async function displayDelay(settings: Settings): Promise<Target[]> {
  const sizes = [5, fullRoom(settings)];
  const halls = await inTurn(sizes.length, async (place) => {
    const server = await startShowcaller(settings, `display-${sizes[place]}`);
    const { desk, display, phones, fill, close } = await openHall(server);
    await fill(sizes[place]!, joining(settings));
    await startCashBuilder(desk);
    let answers = 0;
    async function timeOne() {
      const wanted = ++answers;
      const shown = until(display.link, (mirror) => answersOn(mirror) === wanted);
      const start = now();
      await desk.act(ADD_CASH);
      await phones.call('holdAnswers', wanted);
      return (await shown) - start;
    }
    await inTurn(settings.quick ? 20 : 100, timeOne);
    return { time: () => inTurn(10, () => pause().then(timeOne)), stop: () => close().then(server.stop) };
  });
  const rounds = await interleave(
    settings.quick ? 4 : 16,
    halls.map(({ time }) => time),
  );
  await Promise.all(halls.map(({ stop }) => stop()));
  const delays = rounds.map((samples) => samples.flat());
  await printTable(
    'From the console to the display',
    delays.map((all, place) => ({
      Phones: sizes[place]!,
      Median: ms(median(all)),
      '95th percentile': ms(quantile(all, 0.95)),
    })),
  );
  const ratio = median(delays[1]!) / median(delays[0]!);
  return [atMost(`The display’s delay with ${sizes[1]} phones, against 5`, ratio, 1.5, times)];
}

export async function answers(settings: Settings): Promise<Target[]> {
  const size = fullRoom(settings);
  const server = await startShowcaller(settings, 'answers');
  const hall = await openHall(server);
  await hall.fill(size, joining(settings));
  await startVoting(hall.desk);
  // No warm-up: a show's first question counts too.
  const runs = await inTurn(settings.quick ? 3 : 9, async (run) => {
    if (run > 0) await moveOn(hall.desk);
    await hall.ask();
    await sleep(500);
    return hall.answer(size, 1000);
  });
  await hall.close().then(server.stop);
  const rows = {
    counted: 'The display has counted them all',
    acked: 'Every phone has its ack',
    late: 'The last was really sent',
  };
  const all = (name: string) => runs.map((run) => run[name as keyof typeof rows]);
  await printTable(
    `${size} answers in one second`,
    Object.entries(rows).map(([name, label]) => ({
      'After the last was due': label,
      Median: ms(median(all(name))),
      [`Worst of ${runs.length}`]: ms(Math.max(...all(name))),
    })),
  );
  return [atMost(`${size} answers saved and counted, at worst`, Math.max(...all('counted')), 250, ms)];
}

/** What joining and answering cost the server, for each phone. */
async function costsAt(server: Showcaller, size: number, settings: Settings) {
  const hall = await openHall(server);
  async function costOf(work: () => Promise<unknown>) {
    const read = async () => ({ ...(await server.read()), big: hall.desk.counts.bytes + hall.display.counts.bytes });
    const before = await read();
    await work();
    const after = await read();
    const each = (name: 'cpu' | 'sent' | 'big') => (after[name] - before[name]) / size;
    return { cpu: each('cpu'), sent: each('sent'), big: each('big'), busy: after.busy - before.busy };
  }
  const join = await costOf(() => hall.fill(size, joining(settings)));
  await startVoting(hall.desk);
  await hall.ask();
  // Both take as long, unless the server falls behind, so that they hold as many pings and clock trips.
  const window = UNHURRIED + 1000;
  const idle = await costOf(() => sleep(window));
  const busy = await costOf(() => Promise.all([hall.answer(size, UNHURRIED), sleep(window)]));
  await hall.close();
  const answer = { cpu: busy.cpu - idle.cpu, sent: busy.sent - idle.sent, big: busy.big - idle.big };
  return { join, answer, load: Math.max(busy.busy / window, join.busy / (joining(settings) + SETTLING)) };
}

export async function growth(settings: Settings): Promise<Target[]> {
  const sizes = [0.25, 0.5, 1].map((share) => share * fullRoom(settings));
  const server = await startShowcaller(settings, 'growth');
  // A warm-up, without which the smallest room would pay for the compiler and flatter the rest.
  await costsAt(server, sizes[1]!, settings);
  const runs = await inTurn(settings.quick ? 1 : 3, () =>
    inTurn(sizes.length, (place) => costsAt(server, sizes[place]!, settings)),
  );
  await server.stop();
  const targets: Target[] = [];
  for (const [kind, title] of [['join', 'One join'] as const, ['answer', 'One answer'] as const]) {
    const cost = (place: number, name: 'cpu' | 'sent' | 'big') => median(runs.map((run) => run[place]![kind][name]));
    await printTable(
      `${title}, as the audience grows`,
      sizes.map((size, place) => ({
        Phones: figure(size),
        'Processor time': ms(cost(place, 'cpu')),
        Sent: kb(cost(place, 'sent')),
        'Of that, to the console and display': kb(cost(place, 'big')),
      })),
    );
    for (const [name, label] of [['cpu', 'time'] as const, ['sent', 'bytes'] as const]) {
      const what = `${title}’s ${label} with ${sizes[2]} phones, against ${sizes[0]}`;
      // Noise can leave less than nothing once the idle cost is taken off, and that proves nothing.
      const ratio = cost(2, name) > 0 && cost(0, name) > 0 ? cost(2, name) / cost(0, name) : NaN;
      targets.push(atMost(what, ratio, 1.5, times));
    }
  }
  // With no time to spare it merges work into batches, and the ratios above flatter it.
  const load = median(runs.map((run) => run[2]!.load));
  return [...targets, atMost(`The server’s event loop while ${sizes[2]} join or answer`, load, 0.5, percent)];
}
