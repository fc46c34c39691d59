import type { LogEntry, LogSpan, Room } from '../room';

// The histories of a room's games are one list, and each game holds the span that is its own. Undo restores the span.

interface Open {
  log: LogEntry[];
  span: LogSpan;
}

/** Starts a new game's span, and drops the entries that no undo can reach any more. */
export function openLog({ log, past, play }: Room): Open {
  const from = (log.at(-1)?.serial ?? 0) + 1;
  const oldest = Math.min(...[play, ...past.map((step) => step.play)].map((one) => one?.log.from ?? from));
  return { log: log.filter(({ serial }) => serial >= oldest), span: { from, to: from } };
}

/** Writes over whatever an undo left beyond the span. */
export function writeLog({ log, span }: Open, entries: unknown[]): Open {
  if (entries.length === 0) return { log, span };
  const added = entries.map((entry, place) => ({ serial: span.to + place, entry }));
  return {
    log: [...log.filter(({ serial }) => serial < span.to), ...added],
    span: { ...span, to: span.to + added.length },
  };
}

export function historyOf({ log, play }: Room): unknown[] {
  return log.filter(({ serial }) => play && serial >= play.log.from && serial < play.log.to).map(({ entry }) => entry);
}
