import type { Words } from '@/lib/language/words';
import type { Duration } from '@/lib/timing/time';
import type { GameView, Presence, Update } from '@/lib/protocol';
import { reasonOf, type Refusal } from '@/lib/refusal';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { sayIn, type Room } from '@/lib/room/room';
import { displayView } from '@/lib/room/views/display';
import { publicGame } from '@/lib/room/views/game';
import { operatorView } from '@/lib/room/views/operator';
import { Attendance, senderOf, type Attending } from './attendance';
import { Phones } from './phones';
import { REVOKED, type Viewer } from './viewer';
import type { Services } from '../services';
import { soon } from './soon';
import { Speakers } from './speakers';
import type { Transport } from './transport';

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
  private readonly speakers = new Speakers((screens, update) => this.transport.send(screens, update));
  readonly attendance = new Attendance(this.speakers);
  readonly links = this.attendance.links;
  private readonly phones: Phones;
  private readonly later: Record<'presence' | 'crowd' | 'tallies' | 'links', () => void>;
  private notSaving: Words | null = null;
  private dismissed: Refusal | null = null;
  /** Some phones and consoles have not been shown the latest. */
  private behind = false;

  constructor(
    private room: Room,
    private readonly transport: Transport,
    private readonly services: Services,
    /** Hears that screens have come or gone here. */
    private readonly onPresence = () => {},
  ) {
    const { clock, site } = services;
    this.phones = new Phones(transport, site, clock);
    this.later = {
      presence: soon(clock, 0, () => this.showRest()),
      crowd: soon(clock, CROWD_SHOWN_EVERY, () => this.showRest()),
      tallies: soon(clock, TALLIES_SHOWN_EVERY, () => this.showRest({ tallies: true })),
      links: soon(clock, LINKS_SHOWN_EVERY, () => this.showRest()),
    };
  }

  /** Displays hear first: the whole room is looking at them. */
  show(room: Room, cues: string[] = []): void {
    this.room = room;
    this.guarded(() => {
      const { site } = this.services;
      this.speakers.appoint(room.staging.speaker);
      const game = publicGame(room, site);
      const shown = { display: displayView(room, site, game), cues };
      this.transport.send(this.attendance.withRole('display'), shown);

      const news = this.phones.news(room, game);
      this.behind = this.isCrowd && !(news && this.phones.isPressing(room, news));
      if (this.behind) {
        this.transport.send(this.attendance.withRole('operator'), shown);
        this.phones.owe(room.stageOnPhones ? cues : []);
        this.later.crowd();
        if (news) this.later.tallies();
      } else {
        this.phones.show(room, news, shown);
        this.showConsoles(this.attendance.withRole('operator'), shown, game);
      }
      this.showTablets(this.attendance.withRole('quizmaster'));
    });
  }

  /** A screen has to hold the outcome of its command before it is answered. */
  catchUp(screen: string): void {
    if (this.behind) this.showTo(screen);
  }

  add(screen: string, viewer: Viewer): void {
    if (this.dismissed) return this.sendAway(screen, this.dismissed);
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
  dismiss(why: Refusal): void {
    this.dismissed = why;
    for (const screen of [...this.attendance.viewers.keys()]) this.sendAway(screen, why);
  }

  offerSpeaker(screen: string, report: unknown): void {
    if (this.speakers.report(screen, this.attendance.viewers.get(screen)?.role, report)) this.presenceChanged();
  }

  /** Takes in other servers' screens. */
  meet(before: Attending[], after: Attending[]): void {
    this.attendance.meet(before, after);
    this.showPresenceSoon();
  }

  get watched(): boolean {
    return this.attendance.viewers.size > 0;
  }

  /** Tells consoles why saves are failing, or with null that they work. */
  warn(cause: Words | null): void {
    if (cause !== this.notSaving) this.showPresenceSoon();
    this.notSaving = cause;
  }

  /** Notes one round trip to a screen. */
  timed(screen: string, trip: Duration): void {
    const viewer = this.attendance.viewers.get(screen);
    // A display presses nothing.
    if (!viewer || viewer.role === 'display') return;
    const bothWays = viewer.role === 'player' && this.room.stageOnPhones;
    const regraded = this.links.timed(senderOf(viewer), screen, trip, bothWays);
    if (viewer.role === 'player' && (regraded || this.room.check)) this.later.links();
  }

  presence(): Presence {
    const say = sayIn(this.room, this.services.site);
    return { notSaving: this.notSaving && say(this.notSaving), ...this.attendance.presence(this.room, say) };
  }

  private get isCrowd(): boolean {
    return this.phones.size > CROWD;
  }

  /** Brings the phones and consoles up to date with what could wait. */
  private showRest({ tallies = false } = {}): void {
    this.guarded(() => {
      this.speakers.appoint(this.room.staging.speaker);
      const news = tallies ? this.phones.news(this.room) : null;
      if (this.behind || news) this.phones.show(this.room, news);
      this.behind = false;
      this.showConsoles(this.attendance.withRole('operator'));
    });
  }

  private showTo(screen: string): void {
    const role = this.attendance.viewers.get(screen)?.role;
    this.guarded(() => {
      if (role === 'display') this.transport.send([screen], { display: displayView(this.room, this.services.site) });
      if (role === 'player') this.phones.showOne(screen, this.room);
      if (role === 'operator') this.showConsoles([screen]);
      if (role === 'quizmaster') this.showTablets([screen]);
    });
  }

  private showConsoles(consoles: string[], shown?: Update, game?: GameView | null): void {
    if (consoles.length === 0) return;
    const { room, services } = this;
    const operator = operatorView(room, services.site, this.presence(), game);
    this.transport.send(consoles, { operator, ...(shown ?? { display: displayView(room, services.site) }) });
  }

  private showTablets(screens: string[]): void {
    const tablets = screens.filter((screen) => {
      const viewer = this.attendance.viewers.get(screen);
      return viewer?.role === 'quizmaster' && viewer.generation === this.room.quizmasterGeneration;
    });
    for (const screen of screens) if (!tablets.includes(screen)) this.sendAway(screen, REVOKED);
    if (tablets.length > 0) this.transport.send(tablets, { quizmaster: quizmasterView(this.room, this.services.site) });
  }

  private sendAway(screen: string, why: Refusal): void {
    this.transport.dismiss(screen, reasonOf(why, sayIn(this.room, this.services.site)));
  }

  private presenceChanged(): void {
    this.showPresenceSoon();
    this.onPresence();
  }

  /** Whatever happens meanwhile is shown with it, so a crowd that connects at once costs the consoles one update. */
  private showPresenceSoon(): void {
    this.later[this.isCrowd ? 'crowd' : 'presence']();
  }

  private guarded(show: () => void): void {
    try {
      show();
    } catch (fault) {
      this.services.report(`Room ${this.room.code} could not be shown`, fault);
    }
  }
}
