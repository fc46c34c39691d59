import { useEffect, useState } from 'react';
import type { RoomListing } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { callApi } from '../_client/api';
import { Button } from '../_ui/button';
import { Logo } from '../_ui/logo';
import { Problem } from '../_ui/problem';
import { knownRooms, type KnownRoom } from './known-rooms';

type Keyed = Pick<RoomListing, 'code' | 'operatorKey' | 'rehearsal'>;

const open = ({ code, operatorKey, rehearsal }: Keyed) =>
  location.assign(`/${rehearsal ? 'rehearsal' : 'console'}/${code}#key=${operatorKey}`);

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function describe({ unreadable, game, people }: KnownRoom): string {
  if (unreadable) return 'Cannot be opened';
  return `${game ? `Playing ${game}` : 'In the lobby'}, ${people} ${people === 1 ? 'person' : 'people'}`;
}

function Earlier({ rooms }: { rooms: KnownRoom[] }) {
  return (
    <section className="flex flex-col gap-2">
      <h2 className="caption text-mist text-sm">Earlier rooms</h2>
      <ul className="card divide-ink-700 divide-y">
        {rooms.map((room) => (
          <li key={room.code} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 px-4 py-3">
            <span className="headline w-24 text-xl">{room.code}</span>
            <span className="max-sm:order-last max-sm:w-full sm:flex-1">
              {room.rehearsal && <b className="caption text-gold mr-2 text-xs">Rehearsal</b>}
              {describe(room)}
              {room.updatedAt && <span className="text-mist block text-sm">{when.format(room.updatedAt)}</span>}
            </span>
            <Button size="medium" aria-label={`Resume ${room.code}`} onClick={() => open(room)}>
              Resume
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HostMenu({ hostKey, listed }: { hostKey: string | null; listed: RoomListing[] | null }) {
  const [rooms, setRooms] = useState<KnownRoom[]>(listed ?? []);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => void (listed ?? knownRooms().then(setRooms)), [listed]);

  async function create(rehearsal: boolean) {
    const room = await callApi<Keyed>('/rooms', { key: hostKey, body: { rehearsal } });
    if (room instanceof Refusal) setProblem(room.message);
    else open({ ...room, rehearsal });
  }

  return (
    <main className="house-lights min-h-dvh px-5 py-[12vh]">
      <div className="mx-auto flex max-w-xl flex-col gap-8">
        <header className="text-center">
          <h1 className="text-[clamp(1.5rem,7vw,3.25rem)]">
            <Logo />
          </h1>
          <p className="text-mist mt-3 text-lg text-balance">
            You run the console, the room watches the display, and phones are the buzzers.
          </p>
        </header>
        <Button look="primary" size="large" autoFocus onClick={() => void create(false)}>
          Create a room
        </Button>
        <Button size="large" className="-mt-5 flex-col gap-0! py-2" onClick={() => void create(true)}>
          Rehearse
          <span className="text-mist text-sm font-normal">
            Try a show on this screen alone, with two pretend phones
          </span>
        </Button>
        <a
          href="/packs"
          className="bg-ink-700 hover:bg-ink-600 -mt-5 rounded-xl px-5 py-3.5 text-center text-lg font-semibold"
        >
          Question packs
        </a>
        <Problem>{problem}</Problem>
        {rooms.length > 0 && <Earlier rooms={rooms} />}
        <p className="text-mist text-center text-sm">
          {!listed && 'The host link that Showcaller printed at its start lists every room. '}
          <a href="/join" className="underline">
            Join as a player
          </a>
        </p>
      </div>
    </main>
  );
}
