import { diff, staysWithin } from '@/lib/patch';
import type { AudienceView, GameView, Update } from '@/lib/protocol';
import { reasonOf } from '@/lib/refusal';
import { gameOf, sayIn, type Room, type Site } from '@/lib/room/room';
import { holdersOf } from '@/lib/room/people/roster';
import { displayView } from '@/lib/room/views/display';
import { audienceView, playerViews } from '@/lib/room/views/phone';
import type { Clock } from '../clock';
import type { Transport } from './transport';
import { GONE } from './viewer';

/** A room's connected phones. Those whose own part has not changed share one message, or get none. */
export class Phones {
  /** The digest of each one's token. Whose it is can change while it is connected. */
  private readonly digests = new Map<string, string>();
  /** What they all hold. */
  private audience: AudienceView | null = null;
  /** The same, of the display's view, while the stage is on phones. */
  private display: Update['display'];
  /** The cues of changes that they have yet to be shown. */
  private readonly owed = new Set<string>();

  constructor(
    private readonly transport: Transport,
    private readonly site: Site,
    private readonly clock: Clock,
  ) {}

  add(screen: string, digest: string): void {
    if (this.size === 0) [this.audience, this.display] = [null, undefined];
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

  /** These go with whatever they are all shown next. */
  owe(cues: string[]): void {
    for (const cue of cues) this.owed.add(cue);
  }

  /** For every phone. `shown` is what the displays have just been sent. */
  show(room: Room, news: AudienceView | null, shown?: Update): void {
    this.send(this.digests.keys(), room, news, room.stageOnPhones ? this.stage(room, shown) : {});
    this.owed.clear();
  }

  /** One phone gets the parts that the rest hold, so that they go on sharing their messages. */
  showOne(screen: string, room: Room): void {
    const stage = room.stageOnPhones ? { display: this.display ?? displayView(room, this.site) } : {};
    this.send([screen], room, null, stage);
  }

  private stage(room: Room, { display = displayView(room, this.site), cues = [] }: Update = {}): Update {
    return { display, cues: [...this.owed, ...cues], ...(cues.length > 0 && { cuedAt: this.clock.now() }) };
  }

  private send(screens: Iterable<string>, room: Room, news: AudienceView | null, stage: Update): void {
    const audience = news ?? this.audience ?? audienceView(room, this.site);
    const playerView = playerViews(room, this.site);
    const holders = holdersOf(room);
    const holder = (screen: string) => holders.get(this.digests.get(screen) ?? '');
    const [staying, gone]: [string[], string[]] = [[], []];
    for (const screen of screens) (holder(screen) ? staying : gone).push(screen);
    this.transport.send(staying, { audience, ...stage }, (one) => playerView(holder(one)?.id ?? ''));
    [this.audience, this.display] = [audience, stage.display];
    for (const screen of gone) this.transport.dismiss(screen, reasonOf(GONE, sayIn(room, this.site)));
  }
}
