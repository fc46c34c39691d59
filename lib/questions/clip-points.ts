import { msg, type Phrase } from '../language/words';
import type { Media } from './question';

export type Points = Pick<Media, 'start' | 'end'>;

/** As a player shows it: `1:05.5`. */
export function writePoint(seconds: number | undefined): string {
  if (seconds === undefined) return '';
  const thousandths = Math.round(seconds * 1000);
  const rest = (thousandths % 60_000) / 1000;
  return `${Math.floor(thousandths / 60_000)}:${rest < 10 ? '0' : ''}${rest}`;
}

/** In seconds. Undefined if nothing is typed, and NaN if it is not a time. */
function readPoint(typed: string): number | undefined {
  const text = typed.trim().replace(',', '.');
  if (!text) return undefined;
  if (!/^\d{1,4}(:[0-5]\d){0,2}(\.\d{1,3})?$/.test(text)) return NaN;
  return Number(
    text
      .split(':')
      .reduce((sum, part) => sum * 60 + Number(part), 0)
      .toFixed(3),
  );
}

/** The points that were typed for a clip of `length` seconds, or what is wrong with them. */
export function readPoints(typed: Record<keyof Points, string>, length = Infinity): Points | Phrase {
  const [start, end] = [readPoint(typed.start), readPoint(typed.end)];
  if (Number.isNaN(start) || Number.isNaN(end))
    return msg('Type a time as seconds, or as minutes and seconds: 65 or 1:05.');
  if ((start ?? 0) >= length)
    return msg('The clip is only {time} long.', { time: writePoint(Math.round(length * 10) / 10) });
  if ((start ?? 0) >= (end ?? Infinity)) return msg('A clip has to end after it starts.');
  return { ...(start && { start }), ...(end && { end }) };
}
