import { Drawing, pathOf, polar, shade, times, type SetDesign } from '../sets/design';

const RAYS = 24;
const [X, Y] = [960, 480];

/** Each reaches so far from the centre, and is brighter than the one behind it. */
const REACHES = [1400, 900, 620];

const rays = (reach: number) =>
  pathOf(RAYS, (ray) => {
    const [from, to] = [-3.5, 3.5].map((side) => polar(X, Y, reach, (360 * ray) / RAYS + side).join(' '));
    return `M${X} ${Y}L${from}L${to}z`;
  });

/** The ceremony's set: a burst of light behind whatever stands in the middle. */
export const galaSet: SetDesign = {
  className: 'set-gala',
  backdrop: (
    <>
      <Drawing crop>
        {REACHES.map((reach, ring) => (
          <g key={reach}>
            <circle cx={X} cy={Y} r={reach} fill={shade(12 + 7 * ring)} />
            <path d={rays(reach)} fill={shade(22 + 9 * ring)} />
          </g>
        ))}
        {times(3, (ring) => (
          <ellipse key={ring} cx={X} cy={1080} rx={1250 - 260 * ring} ry={170 - 45 * ring} fill={shade(8 + 8 * ring)} />
        ))}
      </Drawing>
      <i className="stage-footlights" />
    </>
  ),
};
