import type { Replay as Playhead } from '@/lib/games/risk/state';
import { landOf, type Frame } from '@/lib/games/risk/story';
import type { RiskView } from '@/lib/games/risk/views';
import { t } from '../../../_language/say';
import { Emblem, liveryOf, LOOKS } from '../look';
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
      heading={played ? t('Replay: round {round}', { round: played.round }) : t('Replay: the start')}
      sides={sides}
      current={played?.current ?? -1}
      map={<World game={{ players: game.players, land: landOf(frame) }} />}
    >
      <div className="glass flex flex-1 items-center gap-[32px] rounded-[18px]! px-[32px] text-[44px] font-bold">
        <p className="min-w-[400px]">{t('Turn {turn} of {turns}', { turn: at, turns: game.turns })}</p>
        <div
          role="img"
          aria-label={t('Each side’s share of the world')}
          className="flex h-[68px] flex-1 -skew-x-12 gap-[4px]"
        >
          {sides.map(
            ({ id, colour, territories, out }) =>
              !out && (
                <span
                  key={id}
                  className="grid min-w-[56px] place-items-center"
                  style={{ flex: territories, background: LOOKS[colour].land }}
                >
                  <Emblem livery={colour} className="size-[48px] skew-x-12" />
                </span>
              ),
          )}
        </div>
      </div>
    </WarRoom>
  );
}
