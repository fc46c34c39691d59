import { ordinal } from '@/lib/language/words';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { spoken } from '@/lib/questions/spoken';
import { say, t } from '../../../_language/say';
import { ControlButton } from '../../../_console/control-button';
import { Extras } from '../../../_console/question-extras';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { Secret } from '../../../_console/secret';
import { SettingGroup } from '../../../_console/setting';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { classes } from '../../../_ui/classes';
import { FitMaths } from '../../../_ui/maths/maths';
import { OptionList } from '../../../_ui/option-list';
import type { ConsoleUi } from '../../screens';
import { answerText, gapText, lockoutText } from '../words';
import { Settings as Rules, Setup, summary } from './settings';
import { Sides } from './sides';
import { Teams } from './teams';

interface Props {
  game: BuzzerOperatorView;
}

function LineUp({ game }: Props) {
  const { desk } = useDesk();
  const { points, penalty, lockoutMs } = game.rules;
  const teams = game.teams.length;
  const setTeams = (count: number) => () => void desk.act('buzzer.setTeams', { teams: count });
  return (
    <section className="card flex min-h-0 flex-1 flex-col gap-3 p-4">
      <div className="flex flex-wrap gap-1.5">
        <Button onClick={setTeams(Math.max(2, teams + 1))}>{teams > 0 ? t('Add a team') : t('Play in teams')}</Button>
        {teams > 2 && <Button onClick={setTeams(teams - 1)}>{t('Drop the last team')}</Button>}
        {teams > 0 && <Button onClick={setTeams(0)}>{t('Play alone')}</Button>}
        {teams > 0 && <ControlButton control="buzzer.shuffle" />}
      </div>
      {teams > 0 ? (
        <Teams game={game} />
      ) : (
        <ul className="my-auto flex list-disc flex-col gap-3 pl-6 text-xl">
          <li>{t('Buzz when the lights turn green. The first finger answers aloud.')}</li>
          <li>
            {penalty > 0
              ? t('Right scores {points}. Wrong costs {penalty} and passes to the next to buzz.', { points, penalty })
              : t('Right scores {points}. Wrong passes to the next to buzz.', { points })}
          </li>
          <li>{t('Buzz too early, and you are locked out for the first {time}.', { time: lockoutText(lockoutMs) })}</li>
          <li>{t('With no phone, use your number on this keyboard.')}</li>
        </ul>
      )}
    </section>
  );
}

function Question({ game: { question, scene } }: Props) {
  const { options = [] } = question ?? {};
  const own = scene === 'revealed' ? t('Give the answer, and go on.') : t('Read a question of your own.');
  return (
    <section aria-label={t('Question')} className="card flex min-h-0 flex-1 flex-col gap-2 px-6 py-4">
      <Secret>
        <FitMaths max={46} min={14} align="start" className="flex-[2_1_0] leading-[1.15] font-bold">
          {question ? (options.length > 0 ? question.text : spoken(question, say)) : own}
        </FitMaths>
        {question && options.length > 0 && <OptionList question={question} size={22} />}
        <FitMaths max={46} min={14} align="start" className="text-good flex-[1_1_0] leading-[1.1] font-extrabold">
          {question && answerText(question.answer, options)}
        </FitMaths>
        <Extras question={question} />
      </Secret>
    </section>
  );
}

function Order({ game: { order, voice } }: Props) {
  return (
    <ol aria-label={t('buzzer|Order')} className="card grid h-16 shrink-0 grid-cols-5 gap-1.5 p-1.5">
      {order.map(({ side, place, name, gap, out }) => (
        <li
          key={side}
          className={classes('rounded-lg px-2 py-1', side === voice ? 'bg-gold text-ink-950' : 'bg-ink-800')}
        >
          <bdi className={classes('block truncate font-bold', out && 'line-through')}>{name}</bdi>
          <span className="block truncate text-sm">{place > 1 ? gapText(gap) : say(ordinal(place))}</span>
        </li>
      ))}
    </ol>
  );
}

function Result({ game: { ranking, winners } }: Props) {
  return (
    <ol
      aria-label={t('Result')}
      tabIndex={0}
      className="card flex min-h-0 flex-1 flex-col justify-center-safe gap-1 overflow-y-auto px-6 py-2 text-2xl font-bold"
    >
      {ranking.map(({ side, rank, name, score }) => (
        <li key={side} className={classes('flex gap-4', rank === 1 && winners > 0 && 'text-gold')}>
          <span className="min-w-16 shrink-0">{say(ordinal(rank))}</span>
          <bdi className="mr-auto truncate">{name}</bdi> {score}
        </li>
      ))}
    </ol>
  );
}

function headline({ scene, order, voice, won }: BuzzerOperatorView): string {
  const { name = '', finger } = order.find(({ side }) => side === voice) ?? {};
  return {
    lineUp: t('The line-up'),
    reading: t('Buzzers closed'),
    open: t('Buzzers open'),
    answering: t('{name} to answer', { name: finger ? `${name} (${finger})` : name }),
    revealed: won ? t('{name} got it', { name: won.name }) : t('Nobody got it'),
    over: t('The result'),
  }[scene];
}

function Panel({ game }: Props) {
  const { scene, number, rules } = game;
  const asked = scene !== 'lineUp' && scene !== 'over';
  return (
    <>
      <RoundBar round={t('game|Buzzer round')} who={headline(game)}>
        {game.buzzed > 0 && <Figure label={t('buzzer|Buzzed')}>{game.buzzed}</Figure>}
        <Figure label={asked ? t('Question') : t('Questions')}>
          {asked ? t('{count} of {total}', { count: number, total: rules.questions }) : rules.questions}
        </Figure>
      </RoundBar>
      <div className="flex min-h-0 flex-1 gap-3">
        <div className="flex min-w-0 flex-1 flex-col gap-3">
          {scene === 'lineUp' && <LineUp game={game} />}
          {asked && <Question game={game} />}
          {asked && <Order game={game} />}
          {scene === 'over' && <Result game={game} />}
        </div>
        <Sides game={game} />
      </div>
    </>
  );
}

function Settings({ game }: Props) {
  return (
    <>
      <Rules game={game} />
      {game.inTeams && (
        <SettingGroup title={t('Names and members')}>
          <Teams game={game} />
        </SettingGroup>
      )}
    </>
  );
}

const placed = ['buzzer.key', 'buzzer.shuffle'];

export default { Panel, Setup, Settings, summary, placed } satisfies ConsoleUi<BuzzerOperatorView>;
