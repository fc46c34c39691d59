import { msg } from '@/lib/language/words';
import { MAX_WAITING } from '@/lib/limits';
import { TooFast } from './allowance';

/** In milliseconds. A press needs several turns of the event loop, and this leaves it room for all of them. */
const REST = 4;

/**
 * Lets strangers' requests through a few at a time, one address after another. The show's sockets are read in
 * between, and a crowd at one address waits where a rate limit would turn it away.
 */
export class Turnstile {
  private readonly lines = new Map<string, (() => void)[]>();
  private turning = false;

  constructor(private readonly perTurn: number) {}

  async pass(address: string): Promise<TooFast | null> {
    const line = this.lines.get(address) ?? [];
    if (line.length >= MAX_WAITING) return new TooFast(msg('Too many requests from this network are waiting.'), 1000);
    this.lines.set(address, line);
    if (!this.turning) setImmediate(() => this.turn());
    this.turning = true;
    await new Promise<void>((go) => line.push(go));
    return null;
  }

  private turn(): void {
    let passed = 0;
    // An address that still has a line goes to the back, where this loop meets it again.
    for (const [address, line] of this.lines) {
      line.shift()?.();
      this.lines.delete(address);
      if (line.length > 0) this.lines.set(address, line);
      if (++passed === this.perTurn) break;
    }
    this.turning = this.lines.size > 0;
    // The rest starts once those who passed have been served.
    if (this.turning) setImmediate(() => setTimeout(() => this.turn(), REST));
  }
}
