// Showcaller's screens, as the pages' own client sees them.
import { io } from 'socket.io-client';
import { Link, type Mirror } from '@/app/_client/link';
import type { ChaseView } from '@/lib/games/chase/views';
import type { Command, Handshake } from '@/lib/protocol';
import { inTurn, now } from './timing';

export interface Site {
  origin: string;
  hostKey: string;
}

export interface Room {
  origin: string;
  code: string;
  key: string;
}

/** A new connection makes a quick run of clock trips, and is done within this many milliseconds. */
export const SETTLING = 3000;

const PATIENCE = 60_000;

/** A full server's answer to a new room or a join. */
export class TurnedAway extends Error {}

export async function post(origin: string, path: string, body: object, proof = {}) {
  // Each phone has a connection of its own. A shared one can also be closed as idle just as it is used again.
  const headers = { ...proof, Connection: 'close' };
  const response = await fetch(`${origin}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) {
    const text = await response.text();
    throw new (text.includes('server-busy') ? TurnedAway : Error)(`${path}: ${text}`);
  }
  return response.json();
}

export async function createRoom({ origin, hostKey }: Site): Promise<Room> {
  const { code, operatorKey } = await post(origin, '/rooms', {}, { Authorization: `Bearer ${hostKey}` });
  return { origin, code, key: operatorKey };
}

/** When the screen came to hold this. */
export function until(link: Link, holds: (mirror: Mirror) => unknown): Promise<number> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const why = link.mirror.getState().dismissed?.message ?? '';
      reject(new Error(`A screen waited a minute for ${holds}. ${why}`));
    }, PATIENCE);
    const look = () => holds(link.mirror.getState()) && (resolve(now()), stop(), clearTimeout(timer));
    const stop = link.mirror.subscribe(look);
    look();
  });
}

async function openScreen(origin: string, auth: Handshake) {
  const counts = { messages: 0, bytes: 0, drops: 0 };
  const link = new Link(auth, (options) => {
    const socket = io(origin, options).on('disconnect', () => counts.drops++);
    socket.io.on('open', () =>
      socket.io.engine.on('data', (data) => {
        counts.messages++;
        counts.bytes += Buffer.byteLength(data);
      }),
    );
    return socket;
  });
  const close = link.open();
  await until(link, ({ connected }) => connected);
  async function send(command: Omit<Command, 'id'>) {
    const ack = await link.send(command);
    if (!ack.ok) throw new Error(`${command.action}: ${ack.error.message}`);
  }
  return { link, counts, close, send, act: (action: string, params = {}) => send({ action, params }) };
}

export type Screen = Awaited<ReturnType<typeof openScreen>>;

export const openConsole = ({ origin, code, key }: Room) => openScreen(origin, { role: 'operator', code, key });

export const openDisplay = ({ origin, code }: Room) => openScreen(origin, { role: 'display', code });

export async function openPhone({ origin, code }: Room, place: number): Promise<Screen> {
  const { token } = await post(origin, `/rooms/${code}/players`, { name: `Player ${place + 1}` });
  return openScreen(origin, { role: 'player', code, token });
}

/** A console, a display and phones, in that order. `via` can send each to another server. */
export async function openScreens(room: Room, size: number, via = (_: number) => room.origin) {
  const at = (place: number) => ({ ...room, origin: via(place) });
  const [desk, display] = [await openConsole(at(0)), await openDisplay(at(1))];
  const all = [desk, display, ...(await inTurn(size - 2, (place) => openPhone(at(place + 2), place)))];
  return { desk, all, close: () => all.forEach((screen) => screen.close()) };
}

/** The action that is timed is the Cash Builder's right answer. Its clock stays stopped, so the round never ends. */
export const ADD_CASH = 'chase.addCash';

export const startCashBuilder = (desk: Screen) => desk.act('room.startGame', { game: 'chase' });

export function answersOn({ operator, display, audience }: Mirror): number {
  const round = ((operator ?? display ?? audience)?.game as unknown as ChaseView | null)?.round;
  return round?.phase === 'cashBuilder' ? round.answers : 0;
}

export function followAnswers(screens: Screen[], heard: (place: number, answers: number) => void): void {
  screens.forEach(({ link }, place) => link.mirror.subscribe((mirror) => heard(place, answersOn(mirror))));
}

/** Does as the console suggests. False while a clock has the move. */
export async function takeSuggestion(desk: Screen): Promise<boolean> {
  const { actions, moment } = desk.link.mirror.getState().operator!;
  const first = actions.find(({ suggested }) => suggested);
  if (first) await desk.send({ action: first.id, params: first.params, moment });
  return first !== undefined;
}
