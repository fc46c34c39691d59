import type { Duration } from '@/lib/clock/time';
import type { Presence, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import type { PersonId } from '@/lib/room/action';
import { quizmasterView } from '@/lib/room/quizmaster';
import { CONSOLES } from '@/lib/room/reach';
import type { Room } from '@/lib/room/room';
import { listSpeakers } from '@/lib/room/speakers';
import { audienceView, displayView, operatorView, playerViews } from '@/lib/room/views';
import { Links } from './links';
import { REVOKED } from './quizmaster';
import type { Services } from './services';
import { Speakers } from './speakers';

/** `phone` is the digest of a player's token. Whose it is can change while the screen is connected. */
export type Viewer =
  | { role: 'operator' }
  | { role: 'display' }
  | { role: 'quizmaster'; generation: number }
  | { role: 'player'; phone: string };

/** How views leave the server. One call with many screens encodes its update once. */
export interface Outlet {
  send(screens: string[], update: Update): void;
  dismiss(screen: string, reason: Reason): void;
}

const senderOf = (viewer: Viewer): string =>
  viewer.role === 'player' ? viewer.phone : viewer.role === 'display' ? viewer.role : CONSOLES;

/** Links' figures never stand still, so consoles hear of them no more often than this. */
const LINKS_SHOWN_EVERY: Duration = 1000;

/** Who is watching a room, and the one exit through which they see it. */
export class Screens {
  readonly links = new Links();
  private readonly speakers = new Speakers((screens, update) => this.outlet.send(screens, update));
  private readonly viewers = new Map<string, Viewer>();
  /** What phones were last sent, so that they hear only of changes. */
  private readonly sentToPhone = new Map<string, string>();
  private sentToAudience = '';
  private notSaving: string | null = null;
  private presenceDue = false;
  private linksDue = false;

  constructor(
    private room: Room,
    private readonly outlet: Outlet,
    private readonly services: Services,
  ) {}

  add(screen: string, viewer: Viewer): void {
    this.viewers.set(screen, viewer);
    this.links.add(senderOf(viewer), screen);
    this.guarded(() => {
      if (viewer.role === 'display')
        this.outlet.send([screen], { display: displayView(this.room, this.services.site) });
      if (viewer.role === 'player') this.showPhones([[screen, viewer]], false);
      this.showTablets([[screen, viewer]]);
    });
    this.presenceChanged();
  }

  remove(screen: string): void {
    const viewer = this.viewers.get(screen);
    if (viewer) this.links.remove(senderOf(viewer), screen);
    this.viewers.delete(screen);
    this.sentToPhone.delete(screen);
    this.speakers.remove(screen);
    this.presenceChanged();
  }

  offerSpeaker(screen: string, report: unknown): void {
    if (this.speakers.report(screen, this.viewers.get(screen)?.role, report)) this.presenceChanged();
  }

  get watched(): boolean {
    return this.viewers.size > 0;
  }

  /** Tells consoles why saves are failing, or with null that they work. */
  warn(cause: string | null): void {
    if (cause !== this.notSaving) this.presenceChanged();
    this.notSaving = cause;
  }

  /** Notes one round trip to a screen. */
  timed(screen: string, trip: Duration): void {
    const viewer = this.viewers.get(screen);
    const regraded = viewer && this.links.timed(senderOf(viewer), screen, trip);
    if (viewer?.role !== 'player' || this.linksDue || !(regraded || this.room.check)) return;
    this.linksDue = true;
    this.services.clock.after(LINKS_SHOWN_EVERY, () => {
      this.linksDue = false;
      this.presenceChanged();
    });
  }

  /** Displays hear first: the whole room is looking at them. */
  show(room: Room, cues: string[] = []): void {
    this.room = room;
    this.guarded(() => {
      const display = displayView(room, this.services.site);
      this.speakers.appoint(room.staging.speaker);
      this.outlet.send(this.withRole('display'), { display, cues });
      this.showConsoles({ display, cues });
      this.showTablets([...this.viewers]);
      this.showPhones([...this.viewers], true);
    });
  }

  presence(): Presence {
    const holders = this.holders();
    const players = [...this.viewers.values()].flatMap((viewer) => {
      const id = viewer.role === 'player' && holders.get(viewer.phone);
      return id ? [[id, this.links.quality(viewer.phone)] as const] : [];
    });
    return {
      players: new Map(players),
      displays: this.withRole('display').length - this.speakers.overlays,
      speakers: listSpeakers(this.speakers.roll, this.room.staging.speaker),
      notSaving: this.notSaving,
      tablets: this.withRole('quizmaster').length,
    };
  }

  private showConsoles(rest: Update): void {
    const consoles = this.withRole('operator');
    if (consoles.length > 0)
      this.outlet.send(consoles, { ...rest, operator: operatorView(this.room, this.services.site, this.presence()) });
  }

  private showTablets(screens: [string, Viewer][]): void {
    const tablets: string[] = [];
    for (const [screen, viewer] of screens) {
      if (viewer.role !== 'quizmaster') continue;
      if (viewer.generation === this.room.quizmasterGeneration) tablets.push(screen);
      else this.outlet.dismiss(screen, REVOKED);
    }
    if (tablets.length > 0) this.outlet.send(tablets, { quizmaster: quizmasterView(this.room, this.services.site) });
  }

  private showPhones(screens: [string, Viewer][], everyone: boolean): void {
    const audience = audienceView(this.room, this.services.site);
    const playerView = playerViews(this.room, this.services.site);
    const holders = this.holders();
    const unchanged: string[] = [];
    for (const [screen, viewer] of screens) {
      if (viewer.role !== 'player') continue;
      const id = holders.get(viewer.phone);
      if (!id) {
        this.outlet.dismiss(screen, { code: 'unauthorised', message: 'This phone is no longer in the room.' });
        continue;
      }
      const player = playerView(id);
      const json = JSON.stringify(player);
      // Both parts go in one message, so that a phone never draws one with the other out of date.
      if (json === this.sentToPhone.get(screen)) unchanged.push(screen);
      else this.outlet.send([screen], { audience, player });
      this.sentToPhone.set(screen, json);
    }
    if (!everyone) return;
    const json = JSON.stringify(audience);
    if (json !== this.sentToAudience) this.outlet.send(unchanged, { audience });
    this.sentToAudience = json;
  }

  /** A crowd that connects at once costs the consoles one update. A new console gets its first view this way. */
  private presenceChanged(): void {
    if (this.presenceDue) return;
    this.presenceDue = true;
    setImmediate(() => {
      this.presenceDue = false;
      this.speakers.appoint(this.room.staging.speaker);
      this.guarded(() => this.showConsoles({ display: displayView(this.room, this.services.site) }));
    });
  }

  private holders(): Map<string | null, PersonId> {
    return new Map(this.room.people.map(({ phone, id }) => [phone, id]));
  }

  private withRole(role: Viewer['role']): string[] {
    return [...this.viewers].filter(([, viewer]) => viewer.role === role).map(([screen]) => screen);
  }

  private guarded(show: () => void): void {
    try {
      show();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not be shown`, fault);
    }
  }
}
