import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { Check } from '../library/import/check-file';
import { USUAL_QUOTA } from '../library/quota';
import { LOG_LEVELS, USUAL_LEVEL } from '../monitor/log';
import type { ServeOptions } from './serve';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

function parseMegabytes(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number of megabytes, such as 5000.');
  return Number(text);
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError('Give an address with no path, such as https://quiz.example.org.');
  }
  return url.origin;
}

/** Commander's own refusal would quote the address, password and all. */
function checkDatabaseUrl(command: Command, url: string | undefined): void {
  if (url !== undefined && !/^postgres(ql)?:$/.test(URL.parse(url)?.protocol ?? ''))
    command.error('error: --database-url takes an address such as postgres://user:password@host:5432/database.');
}

function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

const path = (text: string) => resolve(filled(text));

/** Commander counts any variable that exists as set: an empty one too, and a switch that says "0". */
function withVariable(option: Option): Option {
  const name = `SHOWCALLER_${option.name().toUpperCase().replaceAll('-', '_')}`;
  const unset = option.negate ? /^(|0|false|no|off)$/i : /^$/;
  if (unset.test(process.env[name]?.trim() ?? '')) delete process.env[name];
  return option.env(name);
}

const COPIES = {
  backup: 'copy the rooms, packs and host key to a new file, even while a server runs',
  restore: 'fill a data folder or database that is empty or lost from a backup',
};

interface Options extends ServeOptions {
  open: boolean;
  /** Set when the command is to check a question file, and not to serve. */
  check?: Check;
  /** Likewise, when it is to copy the rooms to or from a file. */
  copy?: { way: keyof typeof COPIES; file: string };
}

export function readOptions(root: string, flags = process.argv.slice(2)): Options {
  const options = [
    new Option('--port <number>', 'the port to listen on').default(3000).argParser(parsePort),
    new Option('--host <address>', 'listen on this address alone, not on every interface').argParser(filled),
    new Option('--data <dir>', 'where rooms are kept')
      .default(envPaths('showcaller', { suffix: '' }).data)
      .argParser(path),
    new Option('--questions <path>', 'a CSV, TSV, xlsx, JSON, text or GIFT file, or a folder of them')
      .default(resolve(root, 'questions'), 'the bundled packs')
      .argParser(path),
    new Option('--public-url <url>', 'the address that phones use, behind a proxy or tunnel').argParser(parsePublicUrl),
    new Option('--database-url <url>', 'keep rooms in PostgreSQL, which several servers can share'),
    new Option('--upload-quota <MB>', `how much all pictures and clips may take (default: ${USUAL_QUOTA})`).argParser(
      parseMegabytes,
    ),
    new Option('--log-level <level>', 'how much to log on stderr').choices(LOG_LEVELS).default(USUAL_LEVEL),
    new Option('--no-open', 'do not open the browser'),
  ];
  const command = new Command('showcaller').description('A live game show in a laptop.');
  for (const option of options) command.addOption(withVariable(option));
  let check: Check | undefined;
  command
    .command('questions')
    .description('check a question file, and exit with 1 if it has problems')
    .argument('<file>', 'a CSV, TSV, xlsx, JSON, text or GIFT file', path)
    .option('--json', 'print the questions and problems as JSON', false)
    .action((file: string, { json }: { json: boolean }) => void (check = { file, json }));
  let copy: Options['copy'];
  for (const way of ['backup', 'restore'] as const)
    command
      .command(way)
      .description(COPIES[way])
      .argument('<file>', 'the backup', path)
      .configureHelp({ showGlobalOptions: true })
      .action((file: string) => void (copy = { way, file }));
  // With no action of its own, a command that has a subcommand insists on it.
  command.action(() => undefined).parse(flags, { from: 'user' });
  checkDatabaseUrl(command, command.opts<Options>().databaseUrl);
  return { ...command.opts<Options>(), check, copy };
}
