import { isDeepStrictEqual } from 'node:util';
import { io } from 'socket.io-client';
import { Link } from '@/app/_client/link';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { holderOf } from '@/lib/room/people/roster';
import { displayView } from '@/lib/room/views/display';
import { operatorView } from '@/lib/room/views/operator';
import { audienceView, playerViews } from '@/lib/room/views/phone';
import { digest } from '@/server/secrets';
import type { Host } from './host';
import type { Ledger } from './ledger';
import { Wire } from './wire';

/** Links' figures are sent only now and then. */
const settled = (view) =>
  view.actions ? { ...view, players: view.players.map(({ link: _, ...rest }) => rest) } : view;

function sameAsSent(shown, due) {
  const json = JSON.stringify(due);
  // A patch can leave the fields in another order.
  return JSON.stringify(shown) === json || isDeepStrictEqual(shown, json && JSON.parse(json));
}

function viewsFor({ role, token }, { live: { room }, screens }, site) {
  if (role === 'quizmaster') return { quizmaster: quizmasterView(room, site) };
  if (role === 'player')
    return { audience: audienceView(room, site), player: playerViews(room, site)(holderOf(room, digest(token)).id) };
  const display = displayView(room, site);
  return role === 'display' ? { display } : { display, operator: operatorView(room, site, screens.presence()) };
}

/** A room's screens and the network between them and the hosts. */
export class Venue {
  readonly screens = [];
  /** How often each mishap has really come about, as opposed to being tried for. */
  readonly seen: Record<string, number> = {};
  /** The most that a message takes, when nothing holds it up. */
  latency = 60;
  private wires = [];

  constructor(
    readonly hosts: Host[],
    private readonly ledger: Ledger,
    private readonly random: () => number,
    private readonly Kind = Wire,
  ) {}

  note(what, happened = true) {
    if (happened) this.seen[what] = (this.seen[what] ?? 0) + 1;
  }

  addScreen(auth) {
    const screen = { auth, wires: [], offlineUntil: 0, turn: this.screens.length };
    const transports = [this.Kind.transport(() => this.connect(screen))];
    const link = new Link(auth, (options) => {
      const socket = io('http://127.0.0.1', { ...options, transports });
      return socket.on('disconnect', (why) => this.note('a half-open link timed out', why === 'ping timeout'));
    });
    link.mirror.subscribe(({ display }, { display: before }) => {
      this.ledger.insist(!(display?.revision > this.ledger.revision), 'A screen showed what was not saved');
      this.ledger.insist(!(display?.revision < before?.revision), 'A screen went back in time');
    });
    this.screens.push(Object.assign(screen, { link, close: link.open() }));
  }

  send({ link, auth }, { action, params }) {
    const { operator, audience } = link.mirror.getState();
    const moment = (operator ?? audience).moment;
    const press = this.ledger.press({ action, params, moment, pressedAt: link.clock.now() });
    void link.send(press.command).then((ack) => {
      this.ledger.answered(press, ack);
      this.note(ack.ok ? `accepted from the ${auth.role}` : `refused as ${ack.error.code}`);
      const shown = link.mirror.getState().operator?.revision;
      this.ledger.insist(!(shown < ack.revision), `${action} was answered before the console showed it`);
    });
  }

  /** A killed process has its connections reset. After a power cut they only go quiet. */
  crash(host: Host, { downFor, reset }) {
    if (!host.life) return;
    host.kill();
    const lost = this.wires.filter((wire) => wire.host === host);
    this.wires = this.wires.filter((wire) => wire.host !== host);
    for (const wire of lost) {
      wire.cut();
      wire.closeServer();
      if (reset) setTimeout(() => wire.closeClient(), 1);
    }
    setTimeout(() => host.start(), downFor);
  }

  /** Checks each screen that has heard all that its server has said. */
  compareScreens() {
    const stale: string[] = [];
    const caughtUp = this.screens.filter(
      ({ wires, link }) =>
        wires.at(-1)?.caughtUp && wires.at(-1).host.open?.live.busy === false && link.mirror.getState().connected,
    );
    for (const { auth, link, wires } of caughtUp) {
      const { open, life } = wires.at(-1).host;
      for (const [part, view] of Object.entries(viewsFor(auth, open, life.site))) {
        const [shown, due] = [settled(link.mirror.getState()[part] ?? {}), settled(view)];
        const differs = (field) => !sameAsSent(shown[field], due[field]);
        const wrong = Object.keys({ ...shown, ...due }).filter(differs);
        if (wrong.length > 0) stale.push(`The ${auth.role}’s ${part} view is out of date in ${wrong}`);
      }
    }
    return { compared: caughtUp.length, stale };
  }

  /** As behind a balancer, each of a screen's connections goes to the next server. */
  private connect(screen) {
    const host = this.hosts[screen.turn++ % this.hosts.length];
    const wire = new this.Kind({
      delay: () => Math.floor(this.random() ** 2 * this.latency),
      engine: () => {
        this.note(
          'sockets overlapped',
          screen.wires.some((other) => other !== wire && other.open.server),
        );
        return host.life.io.engine;
      },
      onArrival: (packet) => this.noteArrival(this.ledger.carriedBy(packet), host.life),
      onLoss: (packet) => this.note('an ack was lost', /^43\d+\[\{"ok"/.test(packet)),
    });
    screen.wires.push(Object.assign(wire, { host }));
    this.wires.push(wire);
    if (!host.life || Date.now() < screen.offlineUntil) {
      wire.cut();
      setTimeout(() => wire.refuse(), 20);
    }
    return wire;
  }

  private noteArrival(press, life) {
    if (!press) return;
    const counted = this.ledger.counted.includes(press.number);
    this.note('a counted press was resent', counted);
    this.note('a counted press was resent to a server that had not seen it', counted && !press.arrivals.includes(life));
    this.note('a copy arrived after its refusal', press.ack?.ok === false && press.ack.error.code !== 'no-answer');
    press.arrivals.push(life);
  }
}
