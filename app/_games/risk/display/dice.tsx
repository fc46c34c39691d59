import { TUMBLE } from '@/lib/games/risk/cues';
import type { RiskView } from '@/lib/games/risk/views';
import type { Battle } from '@/lib/games/risk/state';
import { t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { DieFace } from '../../../_ui/die-face';
import { liveryOf, LOOKS, type Livery } from '../look';

const SIDE = 76;
const ACROSS = 114;
const DOWN = 83;

function Die({ face, livery, x, beaten }: { face: number; livery: Livery; x: number; beaten: boolean }) {
  const { counter, ink } = LOOKS[livery];
  return (
    <g transform={`translate(${x} 0)`}>
      <g className="risk-die">
        <rect width={SIDE} height={SIDE} rx={14} fill={counter} stroke="#fff" strokeWidth={3} />
        <svg width={SIDE} height={SIDE} color={ink}>
          <DieFace face={face} className="" />
        </svg>
      </g>
      {beaten && (
        <rect
          className="enter-fade"
          style={after(TUMBLE)}
          x={-2}
          y={-2}
          width={SIDE + 4}
          height={SIDE + 4}
          rx={15}
          fill="#04061a99"
        />
      )}
    </g>
  );
}

/** The last roll, paired off, in the empty South Pacific: the attacker's on the left, with a pointer at each loser. */
export function Dice({ game, battle: { attack, defence, defender } }: { game: RiskView; battle: Battle }) {
  return (
    <g
      role="group"
      aria-label={t('dice|Attack {attack} against {defence}', {
        attack: attack.join(', '),
        defence: defence.join(', '),
      })}
      transform="translate(4 480)"
    >
      {[0, 1, 2].map((row) => {
        const [ours, theirs] = [attack[row], defence[row]];
        const won = ours && theirs ? ours > theirs : null;
        return (
          <g key={row} transform={`translate(0 ${row * DOWN})`} opacity={won === null ? 0.5 : 1}>
            {ours && <Die face={ours} livery={liveryOf(game, game.current)} x={0} beaten={won === false} />}
            {theirs && <Die face={theirs} livery={liveryOf(game, defender)} x={ACROSS} beaten={won === true} />}
            {won !== null && (
              <path
                className="enter-fade"
                style={after(TUMBLE)}
                d={won ? 'M84 22l24 16-24 16z' : 'M106 22l-24 16 24 16z'}
                fill="#ffc83d"
              />
            )}
          </g>
        );
      })}
    </g>
  );
}
