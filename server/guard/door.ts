import { msg } from '@/lib/language/words';
import type { Duration, Instant } from '@/lib/timing/time';
import { WRONG_GUESSES } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { tidyCode } from '@/lib/room/code';
import type { Request } from './access';
import type { OpenRoom, Rooms } from '../rooms/rooms';
import type { Clock } from '../clock';
import { sameSecret } from '../secrets';
import { addressOf } from './address';
import { Allowance, Recent, TooFast } from './allowance';
import { Turnstile } from './turnstile';

/** Every slowed answer takes this long, which hides whether a room was found on the way. */
const SLOWED: Duration = 100;

const STRANGERS_A_TURN = 8;

interface Proof {
  /** Given where an operator key would do, since the host key then does too. */
  key?: string;
  proves: (room: OpenRoom) => boolean;
}

/**
 * The one way into a room, for HTTP and sockets alike. Each address has an allowance of wrong guesses. Once that is
 * spent, two things still get in: a right key or token, and a code that the address has already used.
 */
export class Door {
  private readonly guesses = new Recent(() => new Allowance(WRONG_GUESSES, this.clock));
  private readonly used = new Recent(() => true);
  private readonly turnstile = new Turnstile(STRANGERS_A_TURN);

  constructor(
    private readonly rooms: Pick<Rooms, 'open'>,
    private readonly clock: Clock,
    private readonly publicUrl: string | undefined,
    private readonly hostKey: string,
  ) {}

  isHost(key: string | undefined): boolean {
    return sameSecret(key, this.hostKey);
  }

  operates({ operatorKey }: Pick<OpenRoom, 'operatorKey'>, key: string | undefined): boolean {
    return sameSecret(key, operatorKey) || this.isHost(key);
  }

  /** `proof` is the key or token, if one came. A wrong one is counted here, and is the caller's to refuse. */
  async enter(request: Request, code: string, proof?: Proof): Promise<OpenRoom | Refusal> {
    const began = this.clock.now();
    const address = addressOf(request, this.publicUrl);
    const visit = `${address} ${tidyCode(code)}`;
    const keyed = proof && (await this.rooms.open(code));
    // The host can list every room, so a wrong code of theirs is no guess.
    if (keyed && (this.isHost(proof.key) || (!(keyed instanceof Refusal) && proof.proves(keyed)))) {
      if (!(keyed instanceof Refusal)) this.used.use(visit);
      return keyed;
    }
    const crowded = await this.turnstile.pass(address);
    if (crowded) return crowded;
    const room = keyed ?? (await this.rooms.open(code));
    // The server could not tell whether the code or key was right, so it was no guess.
    if (room instanceof Refusal && room.code !== 'unknown-room') return room;
    // Judged after the look-up, so that guesses sent together cannot all slip under the allowance.
    const wrong = keyed !== undefined || room instanceof Refusal;
    const allowance = this.guesses.use(address);
    const wait = wrong ? allowance.spend() : this.used.has(visit) ? 0 : allowance.wait();
    if (wait > 0) return this.slowed(began, wait);
    if (!wrong) this.used.use(visit);
    return room;
  }

  /** Notes that a code was handed to this address. */
  told(request: Request, code: string): void {
    this.used.use(`${addressOf(request, this.publicUrl)} ${code}`);
  }

  /** Counts a wrong key that belongs to no room. */
  async missed(request: Request): Promise<Refusal | null> {
    const wait = this.guesses.use(addressOf(request, this.publicUrl)).spend();
    return wait > 0 ? this.slowed(this.clock.now(), wait) : null;
  }

  private async slowed(began: Instant, wait: Duration): Promise<Refusal> {
    await new Promise<void>((done) => this.clock.after(Math.max(0, began + SLOWED - this.clock.now()), done));
    return new TooFast(msg('Too many wrong codes or keys have come from this network. Check yours.'), wait);
  }
}
