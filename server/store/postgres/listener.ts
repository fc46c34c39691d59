import pg from 'pg';

export const CHANNEL = 'showcaller';

/** An advisory lock that every running server shares. Its number is arbitrary. */
export const RUNNING = 0x53_43_41_4c;

const RECONNECT_AFTER = 500;

interface Handlers {
  hear: (payload: string) => void;
  /** Called at the start if no other server is up. One that starts meanwhile waits for it. */
  firstUp: () => Promise<void>;
}

/** A server's standing connection, which hears hints and shows that the server is up. Gives the function that ends it. */
export async function listen(config: pg.ClientConfig, { hear, firstUp }: Handlers): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let ended = false;

  async function connect(starting: boolean) {
    client = new pg.Client(config);
    client.on('notification', ({ payload = '' }) => hear(payload));
    // Every failure also ends the connection.
    client.on('error', () => {});
    client.once('end', () => {
      if (!ended) retry = setTimeout(() => void connect(false).catch(() => client.end()), RECONNECT_AFTER);
    });
    await client.connect();
    const alone =
      starting &&
      (await client.query<{ alone: boolean }>(`select pg_try_advisory_lock(${RUNNING}) as alone`)).rows[0]?.alone;
    if (alone) await firstUp();
    await client.query(`select pg_advisory_lock_shared(${RUNNING}); listen ${CHANNEL}`);
    if (alone) await client.query(`select pg_advisory_unlock(${RUNNING})`);
  }

  async function end() {
    ended = true;
    clearTimeout(retry);
    await client.end();
  }

  await connect(true).catch(async (fault: unknown) => {
    await end();
    throw fault;
  });
  return end;
}
