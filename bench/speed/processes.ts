// Calls into another process, for clients that must not share an event loop with what is being timed.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';

type Calls = Record<string, (...args: never[]) => unknown>;

/** A process that gives way gets the processor last. It stands for phones, which bring their own. */
export async function startProcess<Offered extends Calls>(file: string, { givesWay = false } = {}) {
  const child = fork(new URL(file, import.meta.url), {
    env: { ...process.env, NODE_ENV: 'production' },
    serialization: 'advanced',
  });
  const waiting = new Map<number, { resolve: (result: never) => void; reject: (fault: Error) => void }>();
  let made = 0;
  child.once('exit', (code) => {
    if (child.killed) return;
    const fault = new Error(`${file} stopped with code ${code}.`);
    if (waiting.size === 0) throw fault;
    for (const { reject } of waiting.values()) reject(fault);
  });
  await once(child, 'message');
  if (givesWay) setPriority(child.pid!, Math.min(getPriority() + 10, constants.priority.PRIORITY_LOW));
  child.on('message', ([id, result]: [number, never]) => (waiting.get(id)?.resolve(result), waiting.delete(id)));
  return {
    call: <Name extends keyof Offered>(name: Name, ...args: Parameters<Offered[Name]>) =>
      new Promise<Awaited<ReturnType<Offered[Name]>>>((resolve, reject) => {
        waiting.set(++made, { resolve, reject });
        child.send([made, name, args]);
      }),
    stop: async () => void (child.kill() && (await once(child, 'exit'))),
  };
}

/** The other end. A call that throws ends this process, with its error printed. */
export function offer(calls: Calls): void {
  process.on('message', async ([id, name, args]: [number, string, never[]]) =>
    process.send?.([id, await calls[name]?.(...args)]),
  );
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}
