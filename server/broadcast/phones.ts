import { diff, staysWithin } from '@/lib/patch';
import type { AudienceView, GameView } from '@/lib/protocol';
import { gameOf, type Room, type Site } from '@/lib/room/room';
import { holdersOf } from '@/lib/room/people/roster';
import { audienceView, playerViews } from '@/lib/room/views/phone';
import type { Transport, Send } from './showing';

const GONE = { code: 'unauthorised', message: 'This phone is no longer in the room.' } as const;

/** A room's connected phones. Those whose own part has not changed share one message, or get none. */
export class Phones {
  /** The digest of each one's token. Whose it is can change while it is connected. */
  private readonly digests = new Map<string, string>();
  /** What they all hold. */
  private audience: AudienceView | null = null;

  constructor(
    private readonly transport: Transport,
    private readonly site: Site,
  ) {}

  add(screen: string, digest: string): void {
    if (this.size === 0) this.audience = null;
    this.digests.set(screen, digest);
  }

  remove(screen: string): void {
    this.digests.delete(screen);
  }

  get size(): number {
    return this.digests.size;
  }

  /** The part that they share, if it differs from what they hold. */
  news(room: Room, shared?: GameView | null): AudienceView | null {
    const audience = this.size > 0 ? audienceView(room, this.site, shared) : null;
    return audience && diff(this.audience, audience) ? audience : null;
  }

  /** False if it moves only the game's tallies. */
  isPressing({ play }: Room, news: AudienceView): boolean {
    const tallies = play && gameOf(play, this.site).tallies;
    return (
      !tallies ||
      !staysWithin(
        diff(this.audience, news) ?? {},
        tallies.map((field) => `game.${field}`),
      )
    );
  }

  /** For every phone, or only for some if there is no news. */
  draft(room: Room, news: AudienceView | null, screens: Iterable<string> = this.digests.keys()): Send {
    const audience = news ?? this.audience ?? audienceView(room, this.site);
    const playerView = playerViews(room, this.site);
    const holders = holdersOf(room);
    const holder = (screen: string) => holders.get(this.digests.get(screen) ?? '');
    const [staying, gone]: [string[], string[]] = [[], []];
    for (const screen of screens) (holder(screen) ? staying : gone).push(screen);
    const send = this.transport.draft(staying, { audience }, (screen) => playerView(holder(screen)?.id ?? ''));
    return () => {
      this.audience = audience;
      send();
      for (const screen of gone) this.transport.dismiss(screen, GONE);
    };
  }
}
