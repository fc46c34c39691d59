import { Socket } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as engine from '@/lib/engine/apply';
import { Refusal } from '@/lib/refusal';
import { Screens } from '@/server/broadcast/screens';
import { notSaved } from '@/server/faults';
import { Receipts } from '@/server/rooms/receipts';
import { Rooms } from '@/server/rooms/rooms';
import { Verdicts } from '@/server/rooms/verdicts';
import { RoomWriter } from '@/server/rooms/writer';
import { RECEIPT } from '@/server/store/format';
import { subjects } from '../support/subjects';
import { Host } from './host';
import { longOutage, MISHAPS } from './mishaps';
import { playNight } from './night';
import { ONE_SERVER, POLLING, TWO_SERVERS } from './set-ups';

// The fuzzer's own test: each of these faults is put into the product on purpose, and a night has to catch it.

/** Replaces a method until the test ends. `faulty` is handed the real one first. */
function plant(owner, name, faulty) {
  const real = owner[name];
  const spy = vi.spyOn(owner, name).mockImplementation(function (...given) {
    return faulty.call(this, real.bind(this), ...given);
  });
  onTestFinished(() => spy.mockRestore());
}

const forgetAccepted = () => plant(Receipts.prototype, 'has', () => false);
const forgetRefused = () => plant(Verdicts.prototype, 'once', (_, _id, judge) => judge());

/** A second copy counts again, or is refused because the first has moved the game on. */
const TWICE = /A press counted twice|was refused as .*, but counted/;
const REFUSED = 'was refused as not-now, but counted';

const FAULTS = [
  { fault: 'accepted ids are not remembered', mishap: MISHAPS.slowDown, caught: TWICE, put: forgetAccepted },
  {
    fault: 'accepted ids are not remembered, over polling',
    setUp: POLLING,
    mishap: MISHAPS.overtaken,
    caught: TWICE,
    put: forgetAccepted,
  },
  {
    fault: 'servers do not tell each other what they accepted',
    setUp: TWO_SERVERS,
    mishap: MISHAPS.overtaken,
    caught: TWICE,
    put: () => plant(Receipts, 'in', () => []),
  },
  {
    fault: 'accepted ids are not read back after a restart',
    mishap: MISHAPS.crashBeforeAck,
    caught: TWICE,
    put: () =>
      plant(RoomWriter.prototype, 'restore', (restore, stored) =>
        restore({ ...stored, parts: stored.parts.filter(({ kind }) => kind !== RECEIPT) }),
      ),
  },
  {
    fault: 'a resend gets a new id',
    mishap: MISHAPS.slowDown,
    caught: TWICE,
    put: () =>
      plant(Socket.prototype, 'emitWithAck', (emit, event, ...sent) =>
        emit(event, ...sent.map((command) => ({ ...command, id: `${command.id}-${Date.now()}` }))),
      ),
  },
  { fault: 'refusals are not remembered', mishap: MISHAPS.overtakenAndRefused, caught: REFUSED, put: forgetRefused },
  {
    fault: 'refusals are not remembered, over polling',
    setUp: POLLING,
    mishap: MISHAPS.overtakenAndRefused,
    caught: REFUSED,
    put: forgetRefused,
  },
  {
    fault: 'only the server that refused a press remembers that',
    setUp: TWO_SERVERS,
    mishap: MISHAPS.overtakenAndRefused,
    caught: REFUSED,
    put: () => plant(Receipts.prototype, 'refused', () => false),
  },
  {
    fault: 'one of two servers says that what it could not save did not happen',
    setUp: TWO_SERVERS,
    mishap: MISHAPS.overtakenInOutage,
    caught: 'was refused as not-saved, but counted',
    put: () =>
      plant(Verdicts.prototype, 'once', async (once, ...given) => {
        const verdict = await once(...given);
        return verdict.code === 'no-answer' ? notSaved('the database is away') : verdict;
      }),
  },
  {
    fault: 'a handshake that meets an outage is turned away for good',
    setUp: TWO_SERVERS,
    mishap: longOutage,
    caught: 'Not every screen came back',
    put: () =>
      plant(Rooms.prototype, 'open', async (open, code) => {
        const room = await open(code);
        return room instanceof Refusal ? notSaved('the database is away') : room;
      }),
  },
  {
    fault: 'the moment is not checked',
    mishap: MISHAPS.slowUp,
    caught: 'A stale',
    put: () =>
      plant(engine, 'applyCommand', (apply, room, actor, command, world) =>
        apply(room, actor, { ...command, moment: room.moment }, world),
      ),
  },
  {
    fault: 'the commit is not waited for',
    mishap: MISHAPS.slowDisk,
    caught: 'A screen showed what was not saved',
    put: () => plant(Host.prototype, 'commit', (commit, ...given) => void commit(...given)),
  },
  {
    fault: 'a phone gets no view when it reconnects',
    mishap: MISHAPS.drop,
    caught: 'Not every screen came back',
    put() {
      const seen = new WeakMap();
      plant(Screens.prototype, 'add', function (add, screen, viewer) {
        const phones = seen.get(this) ?? new Set();
        if (!phones.has(viewer.phone)) add(screen, viewer);
        if (viewer.phone) seen.set(this, phones.add(viewer.phone));
      });
    },
  },
  {
    fault: 'consoles do not hear of later connections',
    mishap: MISHAPS.drop,
    caught: 'operator view is out of date',
    put: () => plant(Screens.prototype, 'presenceChanged', () => {}),
  },
].map((row) => ({ setUp: ONE_SERVER, ...row }));

/** Play stops at the first breach, which most faults cause on the first night. */
const MOST_NIGHTS = 12;

test.each(FAULTS.map((row) => [row.fault, row]))('it is caught when %s', async (_, { setUp, mishap, caught, put }) => {
  put();
  async function play() {
    for (let seed = 1; seed <= MOST_NIGHTS; seed++)
      await playNight(subjects[0], seed, { setUp, mishaps: [mishap], steps: 40 });
  }
  await expect(play()).rejects.toThrow(caught);
});
