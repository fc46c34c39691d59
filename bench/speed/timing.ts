import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds on the system's steady clock, which every process shares. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

export const sleepUntil = (time: number) => sleep(Math.max(0, Math.ceil(time - now())));

/** Up to one of Colyseus's default ticks, so that actions fall evenly across it. Everything timed gets the same. */
export const pause = () => sleep(50 * Math.random());

/** By nearest rank. */
export const quantile = (values: number[], share: number): number =>
  Float64Array.from(values).sort()[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;

export const median = (values: number[]): number => quantile(values, 0.5);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export async function inTurn<T>(count: number, work: (place: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < count) results.push(await work(results.length));
  return results;
}

/** Gives each its turn in every round, starting one further on each time, so that the machine's noise falls on all. */
export async function interleave(rounds: number, turns: (() => Promise<number[]>)[]): Promise<number[][][]> {
  const samples = turns.map((): number[][] => []);
  for (let round = 0; round < rounds; round++) {
    for (let step = 0; step < turns.length; step++) {
      const place = (round + step) % turns.length;
      samples[place]!.push(await turns[place]!());
    }
  }
  return samples;
}

/** Follows a number that only rises, over a group of clients. */
export class Tally {
  private readonly held: number[];
  private readonly waiting = new Map<number, { left: number; done: (time: number) => void }>();

  constructor(size: number) {
    this.held = Array<number>(size).fill(0);
  }

  readonly heard = (client: number, value: number): void => {
    while (this.held[client]! < value) {
      const passed = ++this.held[client]!;
      const waiter = this.waiting.get(passed);
      if (!waiter || --waiter.left > 0) continue;
      waiter.done(now());
      this.waiting.delete(passed);
    }
  };

  /** When the last client has come to this value. Ask before the first can have. */
  reached(value: number): Promise<number> {
    return new Promise((done) => this.waiting.set(value, { left: this.held.length, done }));
  }
}
