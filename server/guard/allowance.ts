import { msg, sentences, type Words } from '@/lib/language/words';
import type { Duration, Instant } from '@/lib/timing/time';
import type { Rate } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { Clock } from '../clock';

/** A token bucket. It sets no timer, so an idle one costs only its few bytes. */
export class Allowance {
  private left: number;
  private at: Instant;

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {
    this.left = rate.burst;
    this.at = clock.now();
  }

  /** How long until this much can be spent. */
  wait(cost = 1): Duration {
    const { burst, perSecond } = this.rate;
    const now = this.clock.now();
    this.left = Math.min(burst, this.left + ((now - this.at) * perSecond) / 1000);
    this.at = now;
    return (Math.max(0, cost - this.left) * 1000) / perSecond;
  }

  /** Spends it, or spends nothing and says how long to wait. */
  spend(cost = 1): Duration {
    const wait = this.wait(cost);
    if (wait === 0) this.left -= cost;
    return wait;
  }
}

/** Makes a value for each key when it is first asked for, and forgets the least recently used. */
export class Recent<T> {
  private readonly values = new Map<string, T>();

  constructor(
    private readonly make: () => T,
    private readonly most = 50_000,
  ) {}

  has(key: string): boolean {
    return this.values.has(key);
  }

  use(key: string): T {
    const value = this.values.get(key) ?? this.make();
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.most) this.values.delete(this.values.keys().next().value as string);
    return value;
  }
}

export class TooFast extends Refusal {
  readonly seconds: number;

  constructor(why: Words, wait: Duration) {
    const seconds = Math.ceil(wait / 1000);
    super('too-fast', sentences(why, msg('Try again in {seconds} s.', { seconds })));
    this.seconds = seconds;
  }
}
