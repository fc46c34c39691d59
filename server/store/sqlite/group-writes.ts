import type { Connection } from './connection';

/**
 * Gives a function that makes a write, and resolves once it is on disk. The server carries on while the disk works, and
 * the writes that gather meanwhile share the next transaction: they stand or fall together.
 */
export function groupWrites(connection: Connection) {
  let gathering: { writes: (() => Promise<unknown>)[]; results: Promise<unknown[]> } | null = null;

  function gather() {
    const writes: (() => Promise<unknown>)[] = [];
    const results = connection.inTurn(() => {
      gathering = null;
      return connection.transact(async () => {
        const results = [];
        for (const write of writes) results.push(await write());
        return results;
      });
    });
    return { writes, results };
  }

  return async <T>(write: () => Promise<T>): Promise<T> => {
    const { writes, results } = (gathering ??= gather());
    const place = writes.push(write) - 1;
    return (await results)[place] as T;
  };
}
