// Markdown goes to standard output, and everything else to standard error.
import { format } from 'prettier';

/** Three significant figures, which is more than any of these timings can bear. */
export const figure = (value: number): string =>
  value.toLocaleString('en', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

export const ms = (time: number) => `${figure(time)} ms`;
export const kb = (bytes: number) => `${figure(bytes / 1e3)} KB`;
export const mb = (bytes: number) => `${figure(bytes / 1e6)} MB`;
export const times = (ratio: number) => `${figure(ratio)} times`;
export const percent = (share: number) => `${figure(100 * share)}%`;

export interface Target {
  target: string;
  measured: string;
  met: boolean;
}

export function atMost(what: string, value: number, limit: number, unit: (value: number) => string): Target {
  return { target: `${what}: at most ${unit(limit)}`, measured: unit(value), met: value <= limit };
}

export function atLeast(what: string, value: number, limit: number, unit: (value: number) => string): Target {
  return { target: `${what}: at least ${unit(limit)}`, measured: unit(value), met: value >= limit };
}

export async function printTable(title: string, rows: Record<string, string | number>[]): Promise<void> {
  const heads = Object.keys(rows[0] ?? {});
  const lines = [heads, heads.map(() => '-'), ...rows.map(Object.values)].map((cells) => `|${cells.join('|')}|`);
  console.log(await format(`### ${title}\n\n${lines.join('\n')}`, { parser: 'markdown' }));
}
