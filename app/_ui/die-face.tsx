import { t } from '../_language/say';

/** Which of the nine places on a face each number uses. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The pips take the text's colour, and the face the background's. */
export function DieFace({ face, className }: { face: number; className: string }) {
  return (
    <svg
      role="img"
      aria-label={t('A die showing {face}', { face })}
      viewBox="0 0 100 100"
      className={`rounded-[16%] ${className}`}
    >
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={26 + (place % 3) * 24}
          cy={26 + Math.floor(place / 3) * 24}
          r={face === 1 ? 15 : 9.5}
          fill="currentColor"
        />
      ))}
    </svg>
  );
}
