import { createRequire } from 'node:module';
import type Database from 'libsql';
import type AsyncDatabase from 'libsql/promise';

const require = createRequire(import.meta.url);

type Machine = Pick<NodeJS.Process, 'platform' | 'arch'>;

/** What to install, going by how loading failed. */
export function cureFor({ code }: NodeJS.ErrnoException, { platform, arch }: Machine): string {
  if (platform === 'win32' && arch !== 'x64')
    return 'Install the x64 version of Node.js, which Windows 11 on ARM also runs, and then install Showcaller again.';
  if (platform === 'win32' && code === 'ERR_DLOPEN_FAILED')
    return 'Install the Microsoft Visual C++ Redistributable (x64) from https://aka.ms/vs/17/release/vc_redist.x64.exe.';
  return 'Install Showcaller again on this machine, with its optional dependencies: npm install --include=optional.';
}

/** It has a native part that not every machine can load. An import would fail before anything could say why. */
export function loadLibsql() {
  try {
    return {
      Database: require('libsql') as typeof Database,
      AsyncDatabase: require('libsql/promise') as typeof AsyncDatabase,
    };
  } catch (cause) {
    const fault = cause as NodeJS.ErrnoException;
    const [why] = fault.message.split('\n');
    throw new Error(
      `The database library, libsql, cannot load on ${process.platform} ${process.arch} (${why}). ` +
        `${cureFor(fault, process)} Or use PostgreSQL, with --database-url.`,
      { cause },
    );
  }
}

/** `timeout` is how long to wait for another program to let go of the file. */
export const openDatabase = (file: string, timeout: number): Database.Database =>
  new (loadLibsql().Database)(file, { timeout });

/** Enough for every query that recurs. Those with a varying number of values come and go. */
const STATEMENTS_KEPT = 200;

/** libsql frees a statement only when it is collected, and the collector cannot see how much that would free. */
export function preparing<Statement>(prepare: (text: string) => Statement) {
  const statements = new Map<string, Statement>();
  return (text: string): Statement => {
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(text) ?? prepare(text);
    statements.set(text, statement);
    if (statement instanceof Promise) statement.catch(() => statements.delete(text));
    return statement;
  };
}
