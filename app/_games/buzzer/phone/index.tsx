import type { BuzzerSeatView } from '@/lib/games/buzzer/seat-view';
import type { BuzzerView } from '@/lib/games/buzzer/views';
import { countOf } from '@/lib/words';
import { Waiting } from '../../../_phone/waiting';
import type { PhoneUi } from '../../screens';
import { colourOf } from '../colours';
import { lockoutText, ordinal } from '../words';
import { BuzzButton } from './buzz-button';
import { TeamPicker } from './team-picker';

interface Props {
  game: BuzzerView;
  seat: BuzzerSeatView;
}

const standing = ({ game, seat: { team, score, rank } }: Props) =>
  `${team ? 'Your team has' : 'You have'} ${countOf(score, 'point')}${rank ? `, ${ordinal(rank)} of ${game.sides}` : ''}.`;

function Outcome({ game, seat }: Props) {
  const { won, card } = game;
  const ours = won !== null && won.side === seat.side;
  return (
    <Waiting
      title={ours ? `Right! +${won.points}` : won ? `${won.name} got it` : 'Nobody got it'}
      tone={ours ? 'bg-good-deep' : undefined}
    >
      {card?.answer && <p className="text-gold mb-2 line-clamp-3 font-bold">{card.answer}</p>}
      <p>{standing({ game, seat })}</p>
    </Waiting>
  );
}

function Play({ game, seat }: Props) {
  const { buzz, rank, team } = seat;
  if (game.scene === 'lineUp')
    return (
      <Waiting title="Get ready">
        Press when the lights turn green. Too early, and you are locked out for {lockoutText(game.rules.lockoutMs)}.
      </Waiting>
    );
  if (game.scene === 'over') {
    const win = game.tied > 1 ? 'A shared win!' : team ? 'Your team wins!' : 'You win!';
    return (
      <Waiting title={rank === 1 ? win : 'Round over'} tone={rank === 1 ? 'bg-good-deep' : undefined}>
        {standing({ game, seat })}
      </Waiting>
    );
  }
  return buzz ? <BuzzButton game={game} buzz={buzz} inTeam={team !== null} /> : <Outcome game={game} seat={seat} />;
}

function Pad({ game, seat }: { game: BuzzerView; seat: BuzzerSeatView | null }) {
  if (seat?.choices && game.scene !== 'over') return <TeamPicker game={game} seat={seat} choices={seat.choices} />;
  if (!seat || seat.side === null) return <Waiting title="Buzzer round">Follow it on the big screen.</Waiting>;
  return (
    <>
      <p
        style={colourOf(seat.side)}
        className="flex shrink-0 gap-3 rounded-xl bg-(--tone) px-3 py-1.5 font-bold whitespace-nowrap"
      >
        <bdi className="mr-auto truncate">
          {seat.team ?? (game.number > 0 ? `Question ${game.number} of ${game.rules.questions}` : 'Buzzer round')}
        </bdi>
        {countOf(seat.score, 'point')}
      </p>
      <Play game={game} seat={seat} />
    </>
  );
}

export default { Pad } satisfies PhoneUi<BuzzerView, BuzzerSeatView>;
