import { useState } from 'react';
import { ordinal } from '@/lib/language/words';
import type { BuzzerSeatView } from '@/lib/games/buzzer/seat-view';
import type { BuzzerView } from '@/lib/games/buzzer/views';
import { t } from '../../../_language/say';
import { useMirror } from '../../../_client/use-link';
import { TeamNameForm, TeamPicker } from '../../../_phone/evening/team-picker';
import { Waiting } from '../../../_phone/waiting';
import { Button } from '../../../_ui/button';
import type { PhoneUi } from '../../screens';
import { colourOf } from '../../../_ui/side-colour';
import { answerText, lockoutText } from '../words';
import { BuzzButton } from './buzz-button';

interface Props {
  game: BuzzerView;
  seat: BuzzerSeatView;
}

function standing({ game, seat: { team, score, rank } }: Props): string {
  if (!rank)
    return team
      ? t('Your team has {score, plural, one {# point} other {# points}}.', { score })
      : t('You have {score, plural, one {# point} other {# points}}.', { score });
  const values = { score, place: ordinal(rank), total: game.sides };
  return team
    ? t('Your team has {score, plural, one {# point} other {# points}}, {place} of {total}.', values)
    : t('You have {score, plural, one {# point} other {# points}}, {place} of {total}.', values);
}

function Outcome({ game, seat }: Props) {
  const { won, card } = game;
  const ours = won !== null && won.side === seat.side;
  return (
    <Waiting
      title={
        ours
          ? t('Right! +{points}', { points: won.points })
          : won
            ? t('{name} got it', { name: won.name })
            : t('Nobody got it')
      }
      tone={ours ? 'bg-good-deep' : undefined}
    >
      {card?.answer && <p className="text-gold mb-2 line-clamp-3 font-bold">{answerText(card.answer, card.options)}</p>}
      <p>{standing({ game, seat })}</p>
    </Waiting>
  );
}

function Play({ game, seat }: Props) {
  const { buzz, rank, team } = seat;
  if (game.scene === 'lineUp')
    return (
      <Waiting title={team ? t('You are in {team}', { team }) : t('Get ready')}>
        {t('Press when the lights turn green. Too early, and you are locked out for {time}.', {
          time: lockoutText(game.rules.lockoutMs),
        })}
      </Waiting>
    );
  if (game.scene === 'over') {
    if (game.winners === 0) return <Waiting title={t('Round over')}>{t('Nobody scored.')}</Waiting>;
    const win = game.winners > 1 ? t('A shared win!') : team ? t('Your team wins!') : t('You win!');
    return (
      <Waiting title={rank === 1 ? win : t('Round over')} tone={rank === 1 ? 'bg-good-deep' : undefined}>
        {standing({ game, seat })}
      </Waiting>
    );
  }
  return buzz ? <BuzzButton game={game} buzz={buzz} inTeam={team !== null} /> : <Outcome game={game} seat={seat} />;
}

function Pad({ game, seat }: { game: BuzzerView; seat: BuzzerSeatView | null }) {
  const name = useMirror(({ audience }) => audience?.round?.title) ?? t('game|Buzzer round');
  // The evening's teams have a picker of their own.
  const picksInRoom = useMirror(({ player }) => player?.mayPickTeam);
  const [changing, setChanging] = useState(false);
  const choices = game.scene === 'over' || picksInRoom ? null : seat?.choices;
  if (changing && !choices) setChanging(false);
  if (seat && choices && (changing || seat.side === null)) {
    const teams = choices.map((name, id) => ({ id, name, size: game.teams[id]?.size }));
    const close = () => setChanging(false);
    return (
      <TeamPicker
        action="buzzer.joinTeam"
        teams={teams}
        own={seat.side}
        onPicked={close}
        onBack={changing ? close : undefined}
      />
    );
  }
  if (!seat || seat.side === null) return <Waiting title={name}>{t('Follow it on the big screen.')}</Waiting>;
  return (
    <>
      <p
        style={colourOf(seat.side)}
        className="flex shrink-0 items-center gap-3 rounded-xl bg-(--tone) px-3 py-1.5 font-bold whitespace-nowrap"
      >
        <bdi className={seat.team ? 'mr-auto truncate' : 'mr-auto leading-tight whitespace-normal'}>
          {game.number > 0
            ? (seat.team ?? t('Question {number} of {total}', { number: game.number, total: game.rules.questions }))
            : name}
        </bdi>
        {t('{count, plural, one {# point} other {# points}}', { count: seat.score })}
      </p>
      <Play game={game} seat={seat} />
      {seat.mayName && <TeamNameForm action="buzzer.nameTeam" />}
      {choices && (
        <Button size="medium" className="min-h-12! shrink-0" onClick={() => setChanging(true)}>
          {t('Change team')}
        </Button>
      )}
    </>
  );
}

export default { Pad } satisfies PhoneUi<BuzzerView, BuzzerSeatView>;
