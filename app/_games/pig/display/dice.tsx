import type { CSSProperties } from 'react';
import { t } from '../../../_language/say';
import { classes } from '../../../_ui/classes';
import { DieFace } from '../../../_ui/die-face';
import { dieLook } from '../flat-dice';

const TURNS = [
  'rotateY(0deg)',
  'rotateY(180deg)',
  'rotateY(90deg)',
  'rotateY(-90deg)',
  'rotateX(90deg)',
  'rotateX(-90deg)',
];

/** Front, back, right, left, top and bottom. Opposite faces add up to seven. */
function facesAround(front: number): number[] {
  const others = [3, 2, 1].filter((face) => face !== front && face !== 7 - front);
  return [front, ...others.map((face) => 7 - face)].flatMap((face) => [face, 7 - face]);
}

function Cube({ face, thrown }: { face: number; thrown: boolean }) {
  return (
    <div
      role="img"
      aria-label={thrown ? t('Rolled {dice}', { dice: face }) : t('A die')}
      className={classes('pig-die', thrown && 'pig-die-thrown')}
    >
      {facesAround(face).map((shown, side) => (
        <div key={side} aria-hidden style={{ '--turn': TURNS[side] } as CSSProperties}>
          {/* Before the first throw the die is blank, so that it is not read as a result. */}
          <DieFace face={thrown ? shown : 0} className={classes(dieLook(shown), side > 0 && 'brightness-75')} />
        </div>
      ))}
    </div>
  );
}

export function Dice({
  dice,
  count,
  throws,
  small,
}: {
  dice: number[];
  count: number;
  throws: number;
  small: boolean;
}) {
  return (
    <div
      className="pig-dice flex shrink-0 items-center justify-center gap-[80px] px-[50px] perspective-[1600px]"
      style={{ '--side': count === 1 && !small ? '280px' : '190px' } as CSSProperties}
    >
      {Array.from({ length: count }, (_, place) => (
        <Cube key={`${throws} ${place}`} face={dice[place] ?? 6} thrown={dice.length > 0} />
      ))}
    </div>
  );
}
