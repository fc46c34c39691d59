import { Drawing, pathOf, shade, times, type SetDesign } from '../../../_display/sets/design';
import './set.css';

// A corridor of gates, each the shape of the board, with arrows running down both wings.

/** A gate's corners, clockwise from the top left. Each is smaller than the one in front. */
function gate(depth: number, inset = 0) {
  const size = 0.8 ** depth - inset;
  const at = (x: number, y: number) => `${Math.round(960 + x * size)} ${Math.round(430 + y * size)}`;
  return [at(-1010, -470), at(1010, -470), at(700, 690), at(-700, 690)] as const;
}

function Gate({ depth }: { depth: number }) {
  const [, , right, left] = gate(depth);
  const [, , farRight, farLeft] = gate(depth + 1);
  const light = 0.82 ** depth;
  return (
    <>
      <path d={`M${gate(depth).join('L')}z`} fill={shade(Math.round(50 * light))} />
      <path d={`M${gate(depth, 0.012).join('L')}z`} fill={shade(Math.round(25 * light))} />
      <path d={`M${left}L${right}L${farRight}L${farLeft}z`} fill={shade(Math.round((depth % 2 ? 26 : 38) * light))} />
    </>
  );
}

const arrows = (x: number) => pathOf(12, (row) => `M${x} ${90 * row + 9}l30 32 30-32v40l-30 32-30-32z`);

const backdrop = (
  <>
    <Drawing>
      <rect width={1920} height={1080} fill={shade(30)} />
      {times(7, (depth) => (
        <Gate key={depth} depth={depth} />
      ))}
      {[0, 1846].map((x) => (
        <g key={x}>
          <rect x={x} width={74} height={1080} fill="var(--ground)" />
          <rect x={x || 71} width={3} height={1080} fill="var(--glow)" />
          <path d={arrows(x + (x ? 9 : 5))} fill={shade(75)} />
        </g>
      ))}
    </Drawing>
    <i className="chase-runner left-[0.26%]" />
    <i className="chase-runner right-[0.26%]" />
  </>
);

export const chaseSet: SetDesign = { className: 'set-chase', backdrop };
