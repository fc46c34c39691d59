import type { Replay as Playhead } from '@/lib/games/risk/state';
import { landOf, type Frame } from '@/lib/games/risk/story';
import type { RiskView } from '@/lib/games/risk/views';
import { liveryOf } from '../look';
import { World } from '../map/world';
import { useFrame } from './use-frame';
import { strengthOf } from './chart';
import { WarRoom } from './war-room';

export function Replay({ game, frames, replay }: { game: RiskView; frames: Frame[]; replay: Playhead }) {
  const at = useFrame(replay, game.turns);
  const frame = frames[at] ?? frames.at(-1);
  if (!frame) return null;
  // A frame shows the board as a turn began, which is the work of the turn before.
  const played = frames[at - 1];
  const sides = game.players.map(({ id, name, colour }, place) => {
    const territories = strengthOf(frame, place, 'territories');
    return { id, name, colour, territories, armies: strengthOf(frame, place, 'armies'), out: territories === 0 };
  });
  return (
    <WarRoom
      livery={liveryOf(game, played?.current ?? null)}
      heading={played ? `Replay: round ${played.round}` : 'Replay: the start'}
      sides={sides}
      current={played?.current ?? -1}
      map={<World game={{ players: game.players, land: landOf(frame) }} />}
    >
      <div className="glass flex flex-1 items-center gap-[32px] rounded-[18px]! px-[32px] text-[44px] font-bold">
        <p className="w-[400px]">
          Turn {at} of {game.turns}
        </p>
        <div className="h-[20px] flex-1 rounded-full bg-white/15">
          <div
            className="bg-gold h-full rounded-full transition-[width]"
            style={{ width: `${(at / game.turns) * 100}%` }}
          />
        </div>
      </div>
    </WarRoom>
  );
}
