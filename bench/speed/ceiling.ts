// How many actions a second one database takes. Each room has only a console, so that screens are not what is measured.
import { figure, ms, percent, printTable, type Target } from './report';
import { startShowcaller } from './servers';
import type { Settings } from './settings';
import { ADD_CASH, createRoom, openConsole, SETTLING, startCashBuilder } from './show';
import { inTurn, median, now, quantile, sleepUntil } from './timing';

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
    return (await Promise.all(servers.map((server) => server.read()))).reduce((sum, { cpu }) => sum + cpu, 0);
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
      'Servers’ processor, of one core': percent((after - before) / (1000 * seconds)),
    },
  ]);
  return [];
}
