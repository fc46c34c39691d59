import type { BuzzerView } from '@/lib/games/buzzer/views';
import { t } from '../../../_language/say';
import { useRoundName } from '../../../_display/round-name';
import { after } from '../../../_display/set';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import { colourOf } from '../../../_ui/side-colour';
import { lockoutText } from '../words';
import { Desk, Dome, Studio } from './studio';

const MOST_DESKS = 5;

function Teams({ teams }: Pick<BuzzerView, 'teams'>) {
  if (teams.length <= MOST_DESKS) {
    return (
      <ul aria-label={t('Teams')} className="flex min-h-0 flex-1 items-center justify-center gap-[24px]">
        {teams.map(({ face, name, size }, team) => (
          <Desk
            key={team}
            lit
            face={face}
            name={name}
            size={68}
            className="enter-rise h-[380px] max-w-[560px] flex-1"
            style={{ ...colourOf(team), ...after(team * 0.08) }}
          >
            <p className="text-[40px] font-bold">
              {t('{count, plural, one {# player} other {# players}}', { count: size })}
            </p>
          </Desk>
        ))}
      </ul>
    );
  }
  const columns = Math.min(5, Math.ceil(Math.sqrt(teams.length)));
  return (
    <ul aria-label={t('Teams')} className="flex min-h-0 flex-1 flex-wrap content-center justify-center gap-[12px]">
      {teams.map(({ face, name, size }, team) => (
        <li
          key={team}
          className="buzzer-desk enter-rise flex max-h-[220px] items-center gap-[12px] px-[2%] py-[4px] font-black"
          style={{
            ...colourOf(team),
            width: `calc(${100 / columns}% - 12px)`,
            height: `calc(${100 / Math.ceil(teams.length / columns)}% - 12px)`,
          }}
        >
          <Face id={face} size={teams.length > 12 ? 44 : 80} />
          <FitText max={72} min={24} className="flex-1 self-stretch leading-none">
            {name}
          </FitText>
          <span className="rounded-full bg-black/40 px-[16px] text-[36px]">{size}</span>
        </li>
      ))}
    </ul>
  );
}

export function LineUp({ game: { rules, teams, sides, picking } }: { game: BuzzerView }) {
  const name = useRoundName(t('game|Buzzer round'));
  const { questions, points, penalty, lockoutMs } = rules;
  const terms = [
    [t('verdict|Right'), `+${points}`, 'tone-good'],
    [
      t('verdict|Wrong'),
      penalty > 0 ? t('wrong answer|−{penalty} and out', { penalty }) : t('Out for that question'),
      'tone-rival',
    ],
    [t('Too early'), t('Locked for {time}', { time: lockoutText(lockoutMs) }), 'tone-gold'],
  ];
  return (
    <Studio
      heading={teams.length > 0 ? name : t('{count, plural, one {# player} other {# players}}', { count: sides })}
      tone="house"
    >
      {teams.length > 0 ? (
        <>
          <p className="headline lit py-[24px] text-center text-[64px]">
            {picking ? t('Pick a team on your phone') : t('Your phone shows your team')}
          </p>
          <Teams teams={teams} />
        </>
      ) : (
        <div className="flex min-h-0 flex-1 flex-col items-center justify-center gap-[36px]">
          <Dome lit className="tone-rival enter-pop w-[520px]" />
          <FitText max={170} min={60} className="headline lit enter-slam h-[200px] w-full">
            {name}
          </FitText>
        </div>
      )}
      <p className="py-[20px] text-center text-[48px] font-bold">
        {t('{count, plural, one {# question} other {# questions}}. Buzz when the lights turn green.', {
          count: questions,
        })}
      </p>
      <dl className="flex shrink-0 gap-[24px]">
        {terms.map(([term, cost, tone], place) => (
          <div
            key={tone}
            className={`glass enter-rise flex-1 py-[16px] text-center ${tone}`}
            style={after(place * 0.1)}
          >
            <dt className="caption text-(--glow)">{term}</dt>
            <dd className="text-[40px] font-black">{cost}</dd>
          </div>
        ))}
      </dl>
    </Studio>
  );
}
