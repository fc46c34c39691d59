import type { Duration } from '@/lib/timing/time';
import type { GameView, Presence, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { sayIn, type Room } from '@/lib/room/room';
import { displayView } from '@/lib/room/views/display';
import { publicGame } from '@/lib/room/views/game';
import { operatorView } from '@/lib/room/views/operator';
import { Attendance, senderOf, type Attending } from './attendance';
import { Phones } from './phones';
import { REVOKED, type Viewer } from './viewer';
import type { Services } from '../services';
import { Showing, type Transport, type Send } from './showing';
import { Speakers } from './speakers';

/**
 * With more phones than this, a change that they do not all share is shown at once to displays and to its sender, and
 * to the rest within `CROWD_SHOWN_EVERY`. Otherwise each join or vote would cost as much as the whole room.
 */
const CROWD = 20;
const CROWD_SHOWN_EVERY: Duration = 100;

/** A crowd's phones get the game's tallies no more often than this, since each time costs a message for every one. */
const TALLIES_SHOWN_EVERY: Duration = 500;

/** Links' figures never stand still, so consoles hear of them no more often than this. */
const LINKS_SHOWN_EVERY: Duration = 1000;

/** The one exit through which screens see a room, and when each of them does. */
export class Screens {
  private readonly speakers = new Speakers((screens, update) => this.transport.draft(screens, update)());
  readonly attendance = new Attendance(this.speakers);
  readonly links = this.attendance.links;
  private readonly phones: Phones;
  private notSaving: string | null = null;
  private dismissed: Reason | null = null;
  /** Some phones and consoles have not been shown the latest. */
  private behind = false;
  /** Of the change that is being saved. Showing anything else first spoils it. */
  private expected: Showing | null = null;
  private readonly costs: Duration[] = [];
  private readonly due = new Set<Duration>();

  constructor(
    private room: Room,
    private readonly transport: Transport,
    private readonly services: Services,
    /** Hears that screens have come or gone here. */
    private readonly onPresence = () => {},
  ) {
    this.phones = new Phones(transport, services.site, services.clock);
  }

  add(screen: string, viewer: Viewer): void {
    if (this.dismissed) return this.transport.dismiss(screen, this.dismissed);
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

  /** Sends every screen away, and any whose handshake is still under way. */
  dismiss(reason: Reason): void {
    this.dismissed = reason;
    for (const screen of [...this.attendance.viewers.keys()]) this.transport.dismiss(screen, reason);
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
    // A display presses nothing.
    if (!viewer || viewer.role === 'display') return;
    const bothWays = viewer.role === 'player' && this.room.stageOnPhones;
    const regraded = this.links.timed(senderOf(viewer), screen, trip, bothWays);
    if (viewer.role === 'player' && (regraded || this.room.check)) this.showSoon(LINKS_SHOWN_EVERY);
  }

  /** Uses the wait for a save. Nothing is sent unless `show` is then given this very room. */
  expect(room: Room, cues: string[]): void {
    this.expected?.stop();
    this.expected = this.showing(room, cues);
    this.expected.workAhead();
  }

  show(room: Room, cues: string[] = []): void {
    const { expected } = this;
    this.room = room;
    this.guarded(() => {
      this.speakers.appoint(room.staging.speaker);
      (expected?.room === room ? expected : this.showing(room, cues)).send();
    });
  }

  /** A screen has to hold the outcome of its command before it is answered. */
  catchUp(screen: string): void {
    if (this.behind) this.showTo(screen);
  }

  presence(room = this.room): Presence {
    return { ...this.attendance.presence(room, sayIn(room, this.services.site)), notSaving: this.notSaving };
  }

  /** Displays hear first: the whole room is looking at them. */
  private showing(room: Room, cues: string[]): Showing {
    const { site } = this.services;
    let shared: GameView | null;
    let shown: Update;
    let later = false;
    const displays = () => {
      shared = publicGame(room, site);
      shown = { display: displayView(room, site, shared), cues };
      return this.transport.draft(this.attendance.withRole('display'), shown);
    };
    const phones = () => {
      const news = this.phones.news(room, shared);
      later = this.phones.size > CROWD && !(news && this.phones.isPressing(room, news));
      const send = later
        ? () => this.putOff(news !== null, room.stageOnPhones ? cues : [])
        : this.phones.draft(room, news, shown);
      return () => {
        this.behind = later;
        send();
      };
    };
    const consoles = () => {
      const screens = this.attendance.withRole('operator');
      return later ? this.transport.draft(screens, shown) : this.draftConsoles(room, screens, shown, shared);
    };
    const tablets = () => this.draftTablets(room, this.attendance.withRole('quizmaster'));
    return new Showing(room, [displays, phones, consoles, tablets], this.costs);
  }

  private putOff(tallies: boolean, cues: string[]): void {
    this.phones.owe(cues);
    this.showSoon();
    if (tallies) this.showSoon(TALLIES_SHOWN_EVERY);
  }

  private showTo(screen: string): void {
    const { room, services } = this;
    const role = this.attendance.viewers.get(screen)?.role;
    this.guarded(() => {
      if (role === 'display') this.transport.draft([screen], { display: displayView(room, services.site) })();
      if (role === 'player') this.phones.draftOne(screen, room)();
      if (role === 'operator') this.draftConsoles(room, [screen])();
      if (role === 'quizmaster') this.draftTablets(room, [screen])();
    });
  }

  private draftConsoles(room: Room, consoles: string[], shown?: Update, shared?: GameView | null): Send {
    if (consoles.length === 0) return () => {};
    const { site } = this.services;
    const operator = operatorView(room, site, this.presence(room), shared);
    return this.transport.draft(consoles, { ...(shown ?? { display: displayView(room, site) }), operator });
  }

  private draftTablets(room: Room, screens: string[]): Send {
    if (screens.length === 0) return () => {};
    const tablets = screens.filter((screen) => {
      const viewer = this.attendance.viewers.get(screen);
      return viewer?.role === 'quizmaster' && viewer.generation === room.quizmasterGeneration;
    });
    const send = this.transport.draft(tablets, { quizmaster: quizmasterView(room, this.services.site) });
    return () => {
      for (const screen of screens) if (!tablets.includes(screen)) this.transport.dismiss(screen, REVOKED);
      send();
    };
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
        const news = after === TALLIES_SHOWN_EVERY ? this.phones.news(this.room) : null;
        if (this.behind || news) this.phones.draft(this.room, news)();
        this.behind = false;
        this.draftConsoles(this.room, this.attendance.withRole('operator'))();
      });
    };
    if (after > 0) this.services.clock.after(after, show);
    else setImmediate(show);
  }

  private guarded(show: () => void): void {
    this.expected?.stop();
    this.expected = null;
    try {
      show();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not be shown`, fault);
    }
  }
}
