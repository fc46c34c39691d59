import { listOf, ordinal } from '@/lib/language/words';
import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import { say, t } from '../../../_language/say';
import { Exhibit } from '../../../_display/media';
import { Ranking } from '../../../_display/ranking';
import { after, Plate } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths, Maths } from '../../../_ui/maths/maths';
import { colourOf } from '../../../_ui/side-colour';
import { answerText, gapText } from '../words';
import { Options } from './options';
import { Desk, Dome, Studio } from './studio';

interface Props {
  game: BuzzerDisplayView;
}

/** With more, the desks give up some of their height. */
const FEW_OPTIONS = 3;

const heading = ({ number, rules }: BuzzerDisplayView) =>
  t('Question {number} of {total}', { number, total: rules.questions });

function Card({ game: { card, media, number } }: Props) {
  const { text = null, category, options = [], answer } = card ?? {};
  return (
    <div className="glass enter-rise flex min-h-0 flex-1 flex-col gap-[14px] px-[44px] py-[24px]">
      <div className="flex min-h-0 flex-1 gap-[36px]">
        {media && <Exhibit media={media} className={media.kind === 'sound' ? 'w-[220px]' : 'flex-1'} />}
        {(text !== null || !media) && (
          <div className="flex min-w-0 flex-1 flex-col gap-[14px]">
            {category && <p className="caption text-gold shrink-0 truncate text-center">{category}</p>}
            <FitMaths max={text ? 84 : 150} min={32} className={classes('flex-1', text ? 'font-bold' : 'headline lit')}>
              {text ?? t('Question {number}', { number })}
            </FitMaths>
          </div>
        )}
      </div>
      {options.length > 0 && !answer && <Options options={options} />}
    </div>
  );
}

/** Each side takes its desk in the order of the touches, and whoever is answering has the large one. */
function Desks({ game: { order, voice } }: Props) {
  return (
    <ol aria-label={t('buzzer|Order')} className="flex h-full min-w-0 flex-[3] items-end justify-center gap-[18px]">
      {order.map(({ side, place, face, name, finger, gap, out }) => {
        const up = side === voice;
        return (
          <Desk
            key={side}
            face={face}
            name={name}
            lit={up}
            size={up ? 104 : 52}
            style={out ? undefined : colourOf(side)}
            className={classes(
              'enter-rise',
              up ? 'h-full max-w-[720px] flex-[2]' : 'h-[76%] max-w-[320px] flex-1',
              out && 'tone-off',
            )}
          >
            {up && finger && <bdi className="shrink-0 truncate font-semibold">{finger}</bdi>}
            <FitText max={up ? 48 : 38} min={20} className="h-[60px] shrink-0 font-extrabold whitespace-nowrap">
              {`${out ? '✗ ' : ''}${place === 1 ? t('buzzer|First') : `${say(ordinal(place))} ${gapText(gap)}`}`}
            </FitText>
          </Desk>
        );
      })}
    </ol>
  );
}

function Signal({ game: { allOut, order }, live, small }: Props & { live: boolean; small: boolean }) {
  return (
    <div className={classes('flex min-w-0 flex-[2] flex-col items-center gap-[14px]', !live && 'tone-off')}>
      <Dome lit={live} className={small ? 'w-[200px]' : 'w-[340px]'} />
      <FitText max={110} min={40} className={classes('headline h-[130px] w-full', live ? 'lit' : 'text-mist')}>
        {live
          ? order.length > 0
            ? t('buzzer|Anyone?')
            : t('verb|Buzz!')
          : allOut
            ? t('buzzer|All out')
            : t('verb|Wait…')}
      </FitText>
    </div>
  );
}

export function Question({ game }: Props) {
  const { scene, order, voice, early, falseStarts } = game;
  const live = scene !== 'reading' && !game.allOut;
  const crowded = (game.card?.options.length ?? 0) > FEW_OPTIONS;
  return (
    <Studio
      heading={heading(game)}
      tone={live ? 'good' : 'house'}
      style={voice === null ? undefined : colourOf(voice)}
      live={live}
    >
      <Card key={game.card?.text ?? game.number} game={game} />
      <FitText max={36} min={20} className="text-rival h-[60px] shrink-0 font-bold">
        {early.length > 0 && t('False start: {names}', { names: listOf(early, falseStarts) })}
      </FitText>
      <div className={classes('flex shrink-0 items-end gap-[24px]', crowded ? 'h-[290px]' : 'h-[350px]')}>
        {order.length > 0 && <Desks game={game} />}
        {voice === null && <Signal game={game} live={live} small={crowded} />}
      </div>
    </Studio>
  );
}

export function Answer({ game }: Props) {
  const { card, won, leaders } = game;
  const ranks = leaders.map(({ side, face, rank, name, score }) => ({
    id: face,
    place: rank,
    name,
    points: score,
    tone: side === won?.side ? ('gold' as const) : ('off' as const),
  }));
  return (
    <Studio heading={heading(game)} tone="house" style={won ? colourOf(won.side) : undefined}>
      <div className="flex min-h-0 flex-1 gap-[48px]">
        <div className="flex min-w-0 flex-1 flex-col justify-center gap-[28px]">
          {card && <Card game={game} />}
          {card?.answer && (
            <Plate tone="good" size={88} className="enter-slam h-[170px] shrink-0">
              <Maths>{answerText(card.answer, card.options)}</Maths>
            </Plate>
          )}
          {won ? (
            <ol className="flex h-[330px] shrink-0 justify-center">
              <Desk lit face={won.face} name={won.name} size={96} className="enter-rise w-[640px]" style={after(0.2)}>
                <p className="text-[64px] leading-none font-black">✓ +{won.points}</p>
              </Desk>
            </ol>
          ) : (
            <div className="flex shrink-0 flex-col items-center gap-[20px] py-[20px]">
              <Dome lit={false} className={classes('tone-off', card ? 'w-[200px]' : 'w-[420px]')} />
              <p className="headline lit enter-slam text-center text-[72px]">{t('Nobody got it')}</p>
            </div>
          )}
        </div>
        <Ranking ranks={ranks} more={game.sides - ranks.length} className="w-[38%]" />
      </div>
    </Studio>
  );
}
