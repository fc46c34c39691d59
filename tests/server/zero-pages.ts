import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PAGE = 4096;

/** Overwrites with zeros each page that `chosen` picks, as a failing disk does. The server has to be stopped. */
export function zeroPages(data, chosen) {
  const file = join(data, 'showcaller.db');
  const bytes = readFileSync(file);
  let zeroed = 0;
  for (let at = 0; at < bytes.length; at += PAGE) {
    if (!chosen(bytes.subarray(at, at + PAGE), at / PAGE + 1)) continue;
    bytes.fill(0, at, at + PAGE);
    zeroed++;
  }
  if (zeroed === 0) throw new Error('No page was chosen.');
  writeFileSync(file, bytes);
}
