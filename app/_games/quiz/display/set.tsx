import { disc, Drawing, pathOf, shade, times, type SetDesign } from '../../../_display/sets/design';
import './set.css';

// A board game: a track of coloured squares round a cloth that is printed with question marks.

const SQUARES = ['#2f7bff', '#ff9a2e', '#a35cff', '#fff3d1', '#ff5aa9'];

const QUESTION_MARK = `M-52-40a52 50 0 1 1 84 40q-17 11-17 30v8h-32v-10q0-30 27-48a21 20 0 1 0-30-20z${disc(-1, 72, 20)}`;
const MOTIFS = [QUESTION_MARK, `${disc(0, 0, 40)}${disc(0, 0, 22)}`, QUESTION_MARK, 'M0-40 42 34h-84z'];

/** Every fifth square of a side is one colour. */
function track(colour: number) {
  const across = (y: number, from: number) =>
    pathOf(24, (square) => ((square + from) % 5 === colour ? `M${80 * square + 4} ${y}h72v34h-72z` : ''));
  const down = (x: number, from: number) =>
    pathOf(12, (square) => ((square + from) % 5 === colour ? `M${x} ${83 * square + 46}h40v75h-40z` : ''));
  return [across(4, 0), across(1042, 3), down(4, 1), down(1876, 4)];
}

const backdrop = (
  <>
    <Drawing>
      <rect x={52} y={46} width={1816} height={988} rx={24} fill={shade(24)} />
      {times(28, (place) => {
        const [column, row] = [place % 7, Math.floor(place / 7)];
        const [x, y] = [150 + 250 * column + 120 * (row % 2), 160 + 252 * row];
        return (
          <path
            key={place}
            d={MOTIFS[(column + row) % MOTIFS.length]}
            fillRule="evenodd"
            fill={shade(37)}
            transform={`translate(${x} ${y}) rotate(${((place * 47) % 60) - 30})`}
          />
        );
      })}
      {SQUARES.map((colour, place) => track(place).map((side) => <path key={side} d={side} fill={colour} />))}
    </Drawing>
    <i className="quiz-pawn" />
  </>
);

export const quizSet: SetDesign = { className: 'set-quiz', backdrop };
