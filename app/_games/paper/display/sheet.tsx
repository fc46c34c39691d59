import { after } from '../../../_display/set';

const LINES = [250, 190, 270, 150, 230];

/** A line of handwriting that says nothing. */
const scribble = (y: number, length: number) => `M104 ${y} q10 -26 20 0${' t20 0'.repeat(length / 20 - 1)}`;

/** An answer sheet, with a pencil on it while the room writes. */
export function Sheet({ writing, className }: { writing: boolean; className: string }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 520 620"
      className={className}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <rect
        x="40"
        y="40"
        width="420"
        height="540"
        rx="14"
        fill="var(--glow)"
        opacity="0.45"
        transform="rotate(5 250 310)"
      />
      <g transform="rotate(-4 250 310)">
        <rect x="30" y="30" width="420" height="550" rx="14" fill="#fbf7ec" />
        <path d="M70 96 H280" stroke="var(--tone)" strokeWidth="22" />
        {LINES.map((length, line) => {
          const y = 190 + line * 80;
          return (
            <g key={line}>
              <circle cx="72" cy={y} r="9" fill="var(--tone)" />
              <path d={`M100 ${y + 22} H410`} stroke="#c9c4b4" strokeWidth="3" />
              {(!writing || line < 3) && (
                <path
                  d={scribble(y, length)}
                  stroke="#27305e"
                  strokeWidth="6"
                  className="enter-fade"
                  style={after(line * 0.2)}
                />
              )}
            </g>
          );
        })}
      </g>
      <g transform={writing ? 'translate(190 430) rotate(-38)' : 'translate(90 590) rotate(-7)'}>
        <path d="M0 0 L54 -19 V19 Z" fill="#f0d3a0" />
        <path d="M0 0 L20 -7 V7 Z" fill="#27305e" />
        <path d="M54 -19 H320 V19 H54 Z" fill={writing ? '#ffc83d' : '#e0132f'} />
        <path d="M54 7 H320 V19 H54 Z" fill="#0003" />
        <path d="M320 -19 H342 V19 H320 Z" fill="#aab5e3" />
        <path d="M342 -19 H362 q12 0 12 19 t-12 19 H342 Z" fill="#ff9ccf" />
      </g>
    </svg>
  );
}
