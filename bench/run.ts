// npm run bench -- [parts] [options] [-- flags for the server]. docs/performance.md gives each part's method.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import type { Parts } from './speed/parts';
import { startProcess } from './speed/processes';
import { figure, printTable, type Target } from './speed/report';
import { PARTS, type Part, type Settings } from './speed/settings';

const upTo = (most: number) => (text: string) => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
};

const words = process.argv.slice(2);
const flags = words.includes('--') ? words.splice(words.indexOf('--')).slice(1) : [];
const command = new Command('npm run bench --')
  .usage('[parts...] [options] [-- flags for Showcaller’s servers]')
  .addArgument(new Argument('[parts...]', 'all of them, if none is named').choices(PARTS))
  .option('--quick', 'small sizes and few samples', false)
  .option('--cpu-prof <folder>', 'write a profile of each Showcaller server there', (folder) => resolve(folder))
  .option('--rooms <number>', 'rooms: how many (default: 500)', upTo(5000))
  .option('--servers <number>', 'rooms, ceiling: how many servers share them', upTo(8), 1)
  .option('--spread', 'rooms: spread each room’s screens over servers that share a database', false)
  .option('--generators <number>', 'rooms: how many processes make the load', upTo(16), 1)
  .option('--seconds <number>', 'keys, frames: about how long each game is played (default: 60)', upTo(60))
  .option('--headed', 'keys, frames: show the browser, which then draws with the graphics card', false)
  .parse(words, { from: 'user' });
const settings = { ...command.opts<Settings>(), flags };
if (settings.spread && !flags.includes('--database-url'))
  command.error('--spread needs servers that share a database. Add: -- --database-url URL');

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
console.log(`Node ${process.versions.node} on ${machine}, with a load average of ${figure(loadavg()[0]!)} before.`);
if (settings.quick || settings.cpuProf) console.log('A quick or profiled run: its figures are not for quoting.');
console.log();

const targets: Target[] = [];
for (const part of command.args.length > 0 ? (command.args as Part[]) : PARTS) {
  console.error(`Measuring ${part}…`);
  const runner = await startProcess<Parts>('parts.ts');
  try {
    targets.push(...(await runner.call(part, settings)));
    await runner.stop();
  } catch {
    targets.push({ target: `All of \`${part}\``, measured: 'It stopped with an error', met: false });
    process.exitCode = 1;
  }
}
if (targets.length > 0)
  await printTable(
    'Targets',
    targets.map(({ target, measured, met }) => ({
      Target: target,
      Measured: measured,
      Result: met ? 'met' : 'missed',
    })),
  );
