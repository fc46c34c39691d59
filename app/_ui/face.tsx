import { animalAt, emblemAt } from '@/lib/room/people/avatars';
import type { Mirror } from '../_client/link';
import { useLink, useMirrorIfLinked } from '../_client/use-link';
import { classes } from './classes';
import { colourOf } from './side-colour';

interface Props {
  /** A person's or a team's. Null for the computer. */
  id: string | null;
  /** Its width and height: pixels, or any CSS length. */
  size: number | string;
  className?: string;
}

/** A phone is told only of its owner, so it shows everyone else's avatar. */
const personIn = ({ display, player }: Mirror, id: string | null) =>
  player?.id === id ? player : display?.players.find((one) => one.id === id);

/** Photos are never cached on disk. A picture that the page still holds is not fetched again for the next scene. */
const loaded = new Map<string, HTMLImageElement>();

/** The avatar shows through until it has loaded, and if it cannot. */
function Photo({ id }: { id: string }) {
  const src = `/api/rooms/${useLink().code}/photos/${id}`;
  return (
    <img
      src={src}
      alt=""
      onLoad={() => loaded.has(id) || loaded.set(id, Object.assign(new Image(), { src }))}
      onError={({ currentTarget }) => (currentTarget.hidden = true)}
      className="absolute inset-[4%] size-[92%] rounded-full object-cover"
    />
  );
}

/**
 * Someone's approved photo or their avatar, a team's emblem, or a robot, on its owner's colour.
 * It goes beside a name, so it is hidden from screen readers.
 */
export function Face({ id, size, className }: Props) {
  const bot = useMirrorIfLinked((mirror) => id === null || Boolean(personIn(mirror, id)?.bot));
  const photo = useMirrorIfLinked((mirror) => personIn(mirror, id)?.photo);
  const team = id?.startsWith('t');
  const place = Number(id?.slice(1)) - 1 || 0;
  return (
    <span
      aria-hidden
      data-face={id}
      style={{ ...colourOf(place), width: size, height: size }}
      className={classes(
        'relative inline-block shrink-0 overflow-hidden bg-(--tone) align-middle',
        team ? 'rounded-[24%]' : 'rounded-full',
        className,
      )}
    >
      <svg viewBox="0 0 100 100" className="block size-full">
        <use href={`/faces.svg#${team ? emblemAt(place) : bot ? 'robot' : animalAt(place)}`} />
        {team ? (
          <rect x="1" y="1" width="98" height="98" rx="23" fill="none" stroke="var(--glow)" strokeWidth="5" />
        ) : (
          <circle cx="50" cy="50" r="49" fill="none" stroke="var(--glow)" strokeWidth="6" />
        )}
      </svg>
      {photo && !bot && <Photo key={photo} id={photo} />}
    </span>
  );
}
