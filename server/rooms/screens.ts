import type { Duration } from '@/lib/clock/time';
import type { DisplayView, Presence, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import { quizmasterView } from '@/lib/room/quizmaster';
import type { Room } from '@/lib/room/room';
import { displayView, operatorView } from '@/lib/room/views';
import { Attendance, senderOf, type Attending, type Viewer } from './attendance';
import { Phones } from './phones';
import { REVOKED } from './quizmaster';
import type { Services } from './services';
import { Speakers } from './speakers';

export type { Viewer };

/** How views leave the server. One call with many screens encodes its update once. */
export interface Outlet {
  send(screens: string[], update: Update): void;
  dismiss(screen: string, reason: Reason): void;
}

/**
 * With more phones than this, a change that they do not all share is shown at once to displays and to its sender, and
 * to the rest within `CROWD_SHOWN_EVERY`. Otherwise each join or vote would cost as much as the whole room.
 */
const CROWD = 20;
const CROWD_SHOWN_EVERY: Duration = 100;

/** Links' figures never stand still, so consoles hear of them no more often than this. */
const LINKS_SHOWN_EVERY: Duration = 1000;

/** The one exit through which screens see a room, and when each of them does. */
export class Screens {
  private readonly speakers = new Speakers((screens, update) => this.outlet.send(screens, update));
  readonly attendance = new Attendance(this.speakers);
  readonly links = this.attendance.links;
  private readonly phones: Phones;
  private notSaving: string | null = null;
  /** Some phones and consoles have not been shown the latest. */
  private behind = false;
  private readonly due = new Set<Duration>();

  constructor(
    private room: Room,
    private readonly outlet: Outlet,
    private readonly services: Services,
    /** Hears that screens have come or gone here. */
    private readonly onPresence = () => {},
  ) {
    this.phones = new Phones(outlet, services.site);
  }

  add(screen: string, viewer: Viewer): void {
    this.attendance.add(screen, viewer);
    if (viewer.role === 'player') this.phones.add(screen, viewer.phone);
    this.showTo(screen);
    this.presenceChanged();
  }

  remove(screen: string): void {
    this.attendance.remove(screen);
    this.phones.remove(screen);
    this.presenceChanged();
  }

  offerSpeaker(screen: string, report: unknown): void {
    if (this.speakers.report(screen, this.attendance.viewers.get(screen)?.role, report)) this.presenceChanged();
  }

  /** Takes in other servers' screens. */
  meet(before: Attending[], after: Attending[]): void {
    this.attendance.meet(before, after);
    this.showSoon();
  }

  get watched(): boolean {
    return this.attendance.viewers.size > 0;
  }

  /** Tells consoles why saves are failing, or with null that they work. */
  warn(cause: string | null): void {
    if (cause !== this.notSaving) this.showSoon();
    this.notSaving = cause;
  }

  /** Notes one round trip to a screen. */
  timed(screen: string, trip: Duration): void {
    const viewer = this.attendance.viewers.get(screen);
    const regraded = viewer && this.links.timed(senderOf(viewer), screen, trip);
    if (viewer?.role === 'player' && (regraded || this.room.check)) this.showSoon(LINKS_SHOWN_EVERY);
  }

  /** Displays hear first: the whole room is looking at them. */
  show(room: Room, cues: string[] = []): void {
    this.room = room;
    this.guarded(() => {
      const display = displayView(room, this.services.site);
      this.speakers.appoint(room.staging.speaker);
      this.outlet.send(this.attendance.withRole('display'), { display, cues });
      const shared = this.phones.showIfShared(room);
      this.behind = !shared && this.phones.size > CROWD;
      if (this.behind) {
        this.outlet.send(this.attendance.withRole('operator'), { display, cues });
        this.showSoon();
      } else {
        if (!shared) this.phones.showOwn(room);
        this.showConsoles(this.attendance.withRole('operator'), display, cues);
      }
      this.showTablets(this.attendance.withRole('quizmaster'));
    });
  }

  /** A screen has to hold the outcome of its command before it is answered. */
  catchUp(screen: string): void {
    if (this.behind) this.showTo(screen);
  }

  presence(): Presence {
    return { ...this.attendance.presence(this.room), notSaving: this.notSaving };
  }

  private showTo(screen: string): void {
    const role = this.attendance.viewers.get(screen)?.role;
    this.guarded(() => {
      if (role === 'display') this.outlet.send([screen], { display: displayView(this.room, this.services.site) });
      if (role === 'player') this.phones.showOwn(this.room, [screen]);
      if (role === 'operator') this.showConsoles([screen]);
      if (role === 'quizmaster') this.showTablets([screen]);
    });
  }

  private showConsoles(consoles: string[], shown?: DisplayView, cues?: string[]): void {
    if (consoles.length === 0) return;
    const { site } = this.services;
    const display = shown ?? displayView(this.room, site);
    this.outlet.send(consoles, { display, operator: operatorView(this.room, site, this.presence()), cues });
  }

  private showTablets(screens: string[]): void {
    const tablets: string[] = [];
    for (const screen of screens) {
      const viewer = this.attendance.viewers.get(screen);
      if (viewer?.role === 'quizmaster' && viewer.generation === this.room.quizmasterGeneration) tablets.push(screen);
      else this.outlet.dismiss(screen, REVOKED);
    }
    if (tablets.length > 0) this.outlet.send(tablets, { quizmaster: quizmasterView(this.room, this.services.site) });
  }

  private presenceChanged(): void {
    this.showSoon();
    this.onPresence();
  }

  /** Whatever happens meanwhile is shown with it, so a crowd that connects at once costs the consoles one update. */
  private showSoon(after = this.phones.size > CROWD ? CROWD_SHOWN_EVERY : 0): void {
    if (this.due.has(after)) return;
    this.due.add(after);
    const show = () => {
      this.due.delete(after);
      this.guarded(() => {
        this.speakers.appoint(this.room.staging.speaker);
        if (this.behind) this.phones.showOwn(this.room);
        this.behind = false;
        this.showConsoles(this.attendance.withRole('operator'));
      });
    };
    if (after > 0) this.services.clock.after(after, show);
    else setImmediate(show);
  }

  private guarded(show: () => void): void {
    try {
      show();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not be shown`, fault);
    }
  }
}
