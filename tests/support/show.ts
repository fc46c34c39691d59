import { games } from '@/lib/games';
import { confirmationOf, pressToConfirm, type Armed } from '@/lib/keys/confirm';
import { controlsOf, isConsoleControl, type Control } from '@/lib/keys/controls';
import { resolveKey, whyNot } from '@/lib/keys/resolve';
import type { OperatorView } from '@/lib/protocol';
import type { Question } from '@/lib/questions/question';
import type { Random } from '@/lib/random';
import { notNow, Refusal } from '@/lib/refusal';
import type { Actor } from '@/lib/engine/action';
import { applyCommand, type Change } from '@/lib/engine/apply';
import { precomputationOf } from '@/lib/engine/cast';
import { CONSOLES, type Reach } from '@/lib/engine/reach';
import { newRoom, type Room, type Site } from '@/lib/room/room';
import { claimSeat } from '@/lib/room/people/claims';
import { join } from '@/lib/room/people/joining';
import { writeSave } from '@/lib/room/saves/file';
import { settle } from '@/lib/engine/settle';
import { displayView } from '@/lib/room/views/display';
import { operatorView } from '@/lib/room/views/operator';
import { audienceView, playerViews } from '@/lib/room/views/phone';
import { recoverRoom, wakeRoom, wakeTime } from '@/lib/engine/deadlines';
import { IN_FLIGHT } from './links';
import { libraryOf, marker, pack } from './pack';
import { seeded } from './seeded';
import { said, translator } from './language';

export interface Move {
  action: string;
  params?: unknown;
  /** A person's name, for their phone. Left out, the operator. */
  by?: string | Actor;
  /** Left out, the current one. Null sends none. */
  moment?: number | null;
  /** How long before its arrival it was touched. */
  lag?: number;
}

/** A key on the console, a wait in milliseconds, or a command. */
export type Step = string | number | Move;

export const act = (action: string, params?: unknown): Move => ({ action, params });

export const times = (count: number, ...steps: Step[]): Step[] => Array.from({ length: count }, () => steps).flat();

const USUAL_PACK = pack(80, 40);

export const controls = controlsOf(games);

/** Shared by all shows, and worked out as soon as one needs them. */
const precomputed = new Map<string, unknown>();

export function finish<T>(work: Generator<void, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Every room is frozen, so a rule that changes its input throws. */
function freeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/** One room with a fake clock, standing in for the server and for the console's key handler. It names no game. */
export class Show {
  room: Room = freeze(newRoom('BCDF'));
  now = Date.UTC(2030, 0, 1);
  /** From the latest step. */
  cues: string[] = [];
  /** Controls that acted on the console alone. */
  readonly local: string[] = [];
  readonly site: Site;
  private reach: Reach = () => IN_FLIGHT;
  private readonly random: Random;
  private foretold: number[] = [];
  private armed: Armed = null;
  /** The console's view is the slow one, and a key press reads it several times. */
  private seen?: { room: Room; view: OperatorView };

  constructor(questions: Question[] = USUAL_PACK, seed = 1) {
    this.site = {
      games,
      library: libraryOf(questions),
      translator,
      addresses: ['http://one.test', 'http://two.test'],
      precomputed,
    };
    const chance = seeded(seed);
    this.random = () => this.foretold.shift() ?? chance();
  }

  get say() {
    return translator(this.room.language).say;
  }

  get operator() {
    if (this.seen?.room !== this.room) {
      this.seen = { room: this.room, view: operatorView(this.room, this.site, { players: new Map(), displays: 0 }) };
    }
    return this.seen.view;
  }

  get display() {
    return displayView(this.room, this.site);
  }

  get audience() {
    return audienceView(this.room, this.site);
  }

  get suggestions() {
    return this.operator.actions.filter(({ suggested }) => suggested);
  }

  get wakeTime() {
    return wakeTime(this.room, this.world);
  }

  /** The game as a file would carry it. */
  save() {
    return JSON.parse(JSON.stringify(writeSave(this.room, this.site, this.now)));
  }

  phone(name: string) {
    return playerViews(this.room, this.site)(this.id(name));
  }

  id(name: string) {
    const person = this.room.people.findLast((one) => one.name === name);
    if (!person) throw new Error(`Nobody is called ${name}.`);
    return person.id;
  }

  /** A separate show at the same point, or with another room. */
  fork(room = this.room) {
    return Object.assign(new Show([]), { site: this.site, room: freeze(room), now: this.now, reach: this.reach });
  }

  /** Gives these people's phones, and the `console`, their reach. Anyone else is not connected. */
  link(reaches: Record<string, number>) {
    this.reach = (sender) =>
      reaches[sender === CONSOLES ? 'console' : this.room.people.find(({ phone }) => phone === sender).name] ?? 0;
    return this;
  }

  tryJoin(name: string, digest = marker(`digest ${this.room.people.length}`)) {
    this.cues = [];
    const room = join(this.room, name, digest, this.say);
    return this.take(room instanceof Refusal ? room : { room: settle(room, this.site), cues: [] });
  }

  join(...names: string[]) {
    for (const name of names) this.insist(this.tryJoin(name), name);
    return this;
  }

  /** A new phone says "That's me". */
  tryClaim(name: string, digest = marker(`digest of a claim ${this.room.claims.waiting.length}`)) {
    const room = claimSeat(this.room, name, digest, this.now, this.random);
    return this.take(room instanceof Refusal ? room : { room: settle(room, this.site), cues: [] });
  }

  claim(...names: string[]) {
    for (const name of names) this.insist(this.tryClaim(name), name);
    return this;
  }

  /** The next dice fall on these faces, and then chance takes over again. */
  loadDice(...faces: number[]) {
    this.foretold = faces.map((face) => (face - 0.5) / 6);
    return this;
  }

  /** The server dies now, and reads the room back from JSON after a while. */
  crash(downFor: number) {
    this.room = freeze(recoverRoom(JSON.parse(JSON.stringify(this.room)), this.now, this.site));
    this.now += downFor;
    return this;
  }

  /** Takes steps that must all be accepted. */
  play(...steps: Step[]) {
    for (const step of steps) this.insist(this.attempt(step), step);
    return this;
  }

  /** Takes one step, and gives its refusal or null. */
  attempt(step: Step): Refusal | null {
    this.cues = [];
    if (typeof step === 'number') return this.wait(step);
    return typeof step === 'string' ? this.press(step) : this.send(step);
  }

  /** Sends the first suggestion until the game ends, with `pace` milliseconds between them. */
  followSuggestions(pace: number) {
    for (let sent = 0; !this.audience.game?.finished; sent++) {
      const [first] = this.suggestions;
      if (sent > 2000) throw new Error('The suggestions go round in circles.');
      if (!first && this.wakeTime === null) throw new Error(`Nothing is suggested at "${this.operator.hint}"`);
      this.play(first ? act(first.id, first.params) : 0, pace);
    }
    return this;
  }

  private wait(duration: number) {
    this.now += duration;
    for (let woken; (woken = wakeRoom(this.room, this.world));) this.take(woken);
    return null;
  }

  private press(key: string) {
    const meaning = resolveKey(key, this.operator, controls);
    if (meaning.length === 0) return new Refusal('unknown-action', `"${key}" is not bound.`);
    for (const control of meaning) {
      const refusal = this.use(control);
      if (refusal || this.armed) return refusal;
    }
    return null;
  }

  private use(control: Control) {
    const view = this.operator;
    const reason = whyNot(control, view);
    if (reason !== null) return notNow(this.say(reason));
    this.armed = confirmationOf(control, view.scene) ? pressToConfirm(this.armed, control, this.now) : null;
    if (this.armed) return null;
    if (isConsoleControl(control.id)) this.local.push(control.id);
    const listed = view.actions.find((action) => action.control === control.id);
    return listed ? this.send(act(listed.id, listed.params)) : null;
  }

  private send({ action, params, by = { role: 'operator' }, moment = this.room.moment, lag = 0 }: Move) {
    const actor: Actor = typeof by === 'string' ? { role: 'player', id: this.id(by) } : by;
    const command = { action, params, moment: moment ?? undefined, pressedAt: this.now - lag };
    return this.take(applyCommand(this.room, actor, command, this.world));
  }

  private get world() {
    return { now: this.now, random: this.random, site: this.site, reach: this.reach };
  }

  private take(change: Change | Refusal) {
    if (change instanceof Refusal) return said(change, this.say);
    this.room = freeze(change.room);
    this.cues.push(...change.cues);
    const precomputation = precomputationOf(this.room, this.site);
    if (precomputation && !precomputed.has(precomputation.key))
      precomputed.set(precomputation.key, finish(precomputation.run()));
    return null;
  }

  private insist(refusal: Refusal | null, step: Step) {
    if (refusal) throw new Error(`${JSON.stringify(step)} was refused (${refusal.code}): ${refusal.message}`);
  }
}
