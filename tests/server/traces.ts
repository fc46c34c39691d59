import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { systemClock } from '@/server/clock';
import { FIRST_LOOK, LOOK_EVERY, PUT_OFF } from '@/server/host/retention';
import { backUp } from '@/server/store/backup/backup';
import { tempFolder } from './support';

/** The files of a folder that hold this text anywhere in their bytes. */
export const filesWith = (folder, text) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));

/** The same, of a server's data folder and of a backup that is made now. */
export async function tracesOf(server, text) {
  const [found, folder] = [filesWith(server.data, text), tempFolder()];
  await backUp(server, join(folder, 'backup.db'));
  return [...found, ...filesWith(folder, text)];
}

export const hasMedia = async (server, id) => (await server.asHost('GET', `/media/${id}`)).status === 200;

/**
 * Call it before starting a server. The function that it gives moves the server's time on, has it look for what has
 * expired, and resolves once it has, with how long it means to wait before the next look.
 */
export function holdRetention() {
  const { now, after } = { ...systemClock };
  let [ahead, look, onWait] = [0, () => {}, (_) => {}];
  const spies = [
    vi.spyOn(systemClock, 'now').mockImplementation(() => now() + ahead),
    vi.spyOn(systemClock, 'after').mockImplementation((delay, act) => {
      if (![FIRST_LOOK, LOOK_EVERY, PUT_OFF].includes(delay)) return after(delay, act);
      look = act;
      onWait(delay);
      return () => {};
    }),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return (by) =>
    new Promise((resolve) => {
      ahead += by;
      onWait = resolve;
      look();
    });
}
