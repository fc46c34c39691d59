import type { DisplayView } from '@/lib/protocol';
import type { DisplayPart } from '../_games/screens';
import { Lobby } from './lobby';
import { StageSet } from './set';
import './stage.css';

/** What the audience sees. It goes on a `Canvas`. */
export function Picture({ view, part }: { view: DisplayView; part: DisplayPart | null }) {
  const { game, invitation, locked } = view;
  if (!game) return <Lobby view={view} />;
  return (
    <>
      {part ? <part.Scene game={game} /> : <StageSet tone="house">{null}</StageSet>}
      {invitation && !locked && (
        <p className="text-mist absolute top-[5%] right-[5%] max-w-[45%] truncate leading-[52px] font-semibold">
          {invitation.address.replace('http://', '')} · <b className="tracking-widest text-white">{invitation.code}</b>
        </p>
      )}
    </>
  );
}
