// How many actions a second one database takes. Each room has only a console, so that screens are not what is measured.
import { cpus } from 'node:os';
import { figure, ms, printTable, type Target } from './report';
import { startShowcaller } from './servers';
import type { Settings } from './settings';
import { ADD_CASH, createRoom, openConsole, SETTLING, startCashBuilder } from './show';
import { inTurn, median, now, quantile, sleepUntil, sum } from './timing';

const ROOMS = 40;

export async function ceiling(settings: Settings): Promise<Target[]> {
  const seconds = settings.quick ? 3 : 15;
  const servers = await inTurn(settings.servers, (place) => startShowcaller(settings, `ceiling-${place + 1}`));
  const desks = await inTurn(ROOMS, async (place) => {
    const desk = await openConsole(await createRoom(servers[place % servers.length]!.site));
    for (const name of ['North', 'South']) await desk.act('room.addPlayer', { name });
    await startCashBuilder(desk);
    return desk;
  });

  const start = now() + SETTLING;
  const end = start + 1000 * seconds;
  const delays: number[] = [];
  const cpuAt = async (time: number) => {
    await sleepUntil(time);
    const own = sum((await Promise.all(servers.map((server) => server.read()))).map(({ cpu }) => cpu));
    const { user, system } = process.cpuUsage();
    const machine = sum(cpus().map(({ times }) => times.user + times.nice + times.sys + times.irq));
    return { own, others: machine - own - (user + system) / 1000 };
  };
  const playing = desks.map(async (desk) => {
    for (let sent = now(); sent < end; sent = now()) {
      await desk.act(ADD_CASH);
      if (sent >= start) delays.push(now() - sent);
    }
    desk.close();
  });
  const [before, after] = await Promise.all([cpuAt(start), cpuAt(end), ...playing]);
  await Promise.all(servers.map((server) => server.stop()));

  await printTable(`${ROOMS} rooms, each acting as soon as it is answered`, [
    {
      Servers: servers.length,
      'Actions a second': figure(delays.length / seconds),
      Median: ms(median(delays)),
      '99th percentile': ms(quantile(delays, 0.99)),
      'Servers’ processor, for one': ms((after.own - before.own) / delays.length),
      'Other programs’, such as PostgreSQL': ms(Math.max(0, after.others - before.others) / delays.length),
    },
  ]);
  return [];
}
