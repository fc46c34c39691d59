import timers from 'node:timers';
import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { Refusal } from '@/lib/refusal';
import { applyCommand } from '@/lib/engine/apply';
import { newRoom } from '@/lib/room/room';
import { LiveRoom } from '@/server/rooms/live-room';
import { quizmasterKey } from '@/server/rooms/quizmaster';
import { digest } from '@/server/secrets';
import { commitOf, readRoom } from '@/server/store/format';
import { openSqlite } from '@/server/store/sqlite/sqlite';
import { pack } from '../support/pack';
import type { Subject } from '../support/random-play';
import { seeded } from '../support/seeded';
import { act, Show } from '../support/show';
import { Database } from './database';
import { Host } from './host';
import { Ledger } from './ledger';
import { MISHAPS } from './mishaps';
import { setUpFor } from './set-ups';
import { Venue } from './venue';

const TOKENS = ['one', 'two', 'three'];
const KEY = 'the operator’s key';
/** Longer than any mishap lasts, plus the wait for a dead link to be noticed and replaced. */
const CALM = 20_000;

/** A game under way. Successive seeds begin at its start and at each of its shortcuts. */
function opening(subject: Subject, seed: number): Show {
  const [options] = fc.sample(subject.options, { seed, numRuns: 1 });
  const show = new Show(pack(60, 30), seed);
  for (const token of TOKENS) show.tryJoin(`Phone ${token}`, digest(token));
  show.play(
    act('room.setUpGame', { game: subject.game, options: structuredClone(options) }),
    act('room.startGame', { game: subject.game }),
  );
  const shortcuts = Object.values(subject.shortcuts);
  shortcuts.at(-(seed % (shortcuts.length + 1)) || Infinity)?.(show);
  return show;
}

const MISHAP_EVERY = 5;

/** Plays one seeded night of mishaps under fake timers, and throws at the first broken promise. */
export async function playNight(
  subject: Subject,
  seed: number,
  { setUp = setUpFor(seed), mishaps = Object.values(MISHAPS), steps = MISHAP_EVERY * mishaps.length } = {},
) {
  const show = opening(subject, seed);
  const { code } = show.room;
  const store = await openSqlite(':memory:');
  const first = commitOf(newRoom(code), show.room, show.now);
  await store.create(code, KEY, first);
  const ledger = new Ledger();
  ledger.saved(first);

  const random = seeded(seed);
  const among = (items) => items[Math.floor(random() * items.length)];
  const database = new Database(store, (commit) => ledger.saved(commit));
  const names =
    setUp.servers > 1 ? Array.from({ length: setUp.servers }, (_, place) => `server ${place}`) : [undefined];
  const hosts = names.map((name, place) => new Host(database, show.site, seeded(seed + place), name));
  const venue = new Venue(hosts, ledger, random, setUp.Wire);
  /** As the server that is furthest on has it. */
  const newest = () => hosts.flatMap(({ open }) => open?.live.room ?? []).sort((a, b) => b.revision - a.revision)[0];
  const { submit } = LiveRoom.prototype;
  const spies = [
    // Socket.IO draws its waits between attempts from this.
    vi.spyOn(Math, 'random').mockImplementation(random),
    // Engine.IO's pings take their timers from the module, which fake timers leave alone.
    ...(['setTimeout', 'clearTimeout'] as const).map((name) =>
      vi.spyOn(timers, name).mockImplementation((...given) => globalThis[name](...given)),
    ),
    vi.spyOn(LiveRoom.prototype, 'submit').mockImplementation(function (id, rule, ...rest) {
      return submit.call(this, id, ledger.marking(id, rule), ...rest);
    }),
  ];
  vi.useFakeTimers({ now: show.now });

  const [forms, presses] = [subject.forms, subject.presses].map((moves) => fc.sample(moves, { seed, numRuns: steps }));
  let latest = show;
  const made = (command) => (typeof command === 'function' ? command(latest) : command);

  /** A phone and a press that would be accepted now, since few that are drawn at random are. */
  function livePress() {
    const { room, site } = latest;
    const world = { now: Date.now(), random, site, reach: () => 0 };
    for (let tries = 0; tries < 8 && room.play?.game === subject.game; tries++) {
      const phone = Math.floor(random() * TOKENS.length);
      const move = made(among(presses));
      const outcome = applyCommand(
        room,
        { role: 'player', id: room.people[phone].id },
        { ...move, moment: room.moment },
        world,
      );
      if (!(outcome instanceof Refusal)) return { sender: venue.screens[phone], move };
    }
  }

  function nextPress(step) {
    const live = random() < 0.4 && livePress();
    if (live && live.sender.link.mirror.getState().audience) return live;
    const sender = venue.screens[random() < 0.2 ? among([...TOKENS.keys()]) : TOKENS.length + among([0, 1])];
    return { sender, move: moveFor(sender, step) };
  }

  /** Consoles go by what they show, however old that is. */
  function moveFor({ auth, link }, step) {
    const { operator, audience } = link.mirror.getState();
    if (auth.role === 'player') return audience && latest.room.play?.game === subject.game && made(presses[step]);
    if (!operator) return null;
    const chance = random();
    if (chance < 0.05) return act('room.undo');
    if (chance < 0.12 && latest.room.play) return made(forms[step]);
    const listed = operator.actions.filter(({ id, params }) => params !== undefined && !id.startsWith('room.'));
    const chosen = (chance < 0.75 && operator.actions.find(({ suggested }) => suggested)) || among(listed);
    return chosen && act(chosen.id, chosen.params);
  }

  async function pass(time, when) {
    await vi.advanceTimersByTimeAsync(time);
    let screens = venue.compareScreens();
    // Presence goes out at the loop's next turn, which on a fake clock is the next millisecond.
    for (let turn = 0; turn < 3 && screens.stale.length > 0; turn++) {
      await vi.advanceTimersByTimeAsync(1);
      screens = venue.compareScreens();
    }
    const wrong = [...hosts.flatMap(({ faults }) => faults), ...ledger.breaches, ...screens.stale];
    if (wrong.length > 0)
      throw new Error(`${subject.game}, ${setUp.name}, FUZZ_SEED=${seed}, ${when}:\n${wrong.join('\n')}`);
    return screens.compared;
  }

  try {
    for (const host of hosts) host.start();
    for (const token of TOKENS) venue.addScreen({ code, role: 'player', token });
    for (let laptop = 0; laptop < 2; laptop++) venue.addScreen({ code, role: 'operator', key: KEY });
    venue.addScreen({ code, role: 'display' });
    venue.addScreen({ code, role: 'quizmaster', key: quizmasterKey({ operatorKey: KEY, live: show }) });
    await pass(500, 'connecting');

    for (let step = 0; step < steps; step++) {
      const room = newest();
      if (room) latest = show.fork(room);
      const { sender, move } = nextPress(step);
      if (move) venue.send(sender, move);
      // Lets the press leave its screen.
      await vi.advanceTimersByTimeAsync(0);
      if (step % MISHAP_EVERY === 0) {
        const screen = random() < 0.8 ? sender : among(venue.screens);
        const within = (most) => Date.now() + Math.floor(random() * most);
        mishaps[(seed + step / MISHAP_EVERY) % mishaps.length]({
          venue,
          database,
          ledger,
          screen,
          wire: screen.wires.at(-1),
          within,
        });
      }
      await pass(among([0, 5, 40, 150, 400, 900, 2000]), `step ${step}`);
    }

    for (const host of hosts) host.trap = null;
    await pass(CALM, 'calming down');
    venue.latency = 0;
    // Bots and clocks play on, so it may take a few looks to find nothing on its way.
    for (let looks = 0; (await pass(7, 'the end')) < venue.screens.length; looks++)
      expect(looks, `Not every screen came back, with FUZZ_SEED=${seed}`).toBeLessThan(100);
    for (const { screens } of hosts.flatMap(({ open }) => open ?? []))
      expect(screens.presence()).toMatchObject({ players: { size: TOKENS.length }, displays: 1, tablets: 1 });
    expect(ledger.presses.filter(({ ack }) => !ack)).toEqual([]);
    const stored = readRoom(await store.load(code), hosts[0].life.site);
    expect([stored.revision, stored.counted ?? []]).toEqual([newest().revision, ledger.counted]);
    return { seen: venue.seen, presses: ledger.presses.length, ending: stored };
  } finally {
    for (const { close } of venue.screens) close();
    for (const host of hosts) if (host.life) host.kill();
    vi.clearAllTimers();
    vi.useRealTimers();
    for (const spy of spies) spy.mockRestore();
    await store.close();
  }
}
