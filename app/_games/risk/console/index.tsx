import { useState } from 'react';
import { msg, type Words } from '@/lib/language/words';
import { placesOf } from '@/lib/games/risk/describe';
import { heldBy } from '@/lib/games/risk/position';
import { isSealed, moverOf, type StepName } from '@/lib/games/risk/state';
import { STEP_LABELS, TURN_STEPS, turnStepOf } from '@/lib/games/risk/steps';
import type { RiskOperatorView } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { ControlButton } from '../../../_console/control-button';
import { Secret } from '../../../_console/secret';
import { useDesk, useDeskState } from '../../../_console/use-desk';
import { classes } from '../../../_ui/classes';
import { ClockText } from '../../../_ui/clock-text';
import type { ConsoleUi } from '../../screens';
import { Hand } from '../cards';
import { Emblem, liveryOf, ownerName } from '../look';
import { WHOLE_BOARD } from '../map/board';
import { World } from '../map/world';
import { actionOf } from '../use-route';
import { lossesOf, roundOf } from '../captions';
import { nextSetOf, winnersOf } from '../words';
import { PromptPanel } from './prompt-panel';
import { chooserOf } from './sealed-prompts';
import { Settings, Setup, summary } from './setup';
import { usePrompt, type Prompting } from './use-prompt';

interface Props {
  game: RiskOperatorView;
}

function Steps({ game }: Props) {
  const now = turnStepOf(game.step.name);
  return (
    <nav aria-label={t('The turn')} className="flex shrink-0 flex-wrap gap-2 *:flex-auto">
      {TURN_STEPS.map((step) => (
        <ControlButton
          key={step}
          control={`risk.goTo:${step}`}
          size="medium"
          look={step === now ? 'primary' : 'plain'}
          className={step === now ? 'opacity-100!' : undefined}
        >
          {say(STEP_LABELS[step])}
        </ControlButton>
      ))}
      <ControlButton control="console.menu" size="medium">
        {t('Menu')}
      </ControlButton>
    </nav>
  );
}

function Board({ game, prompting: { prompt, routing, picked, active, click } }: Props & { prompting: Prompting }) {
  const { view } = useDesk();
  const { battle, clock, step } = game;
  const sealed = isSealed(step.name);
  const mover = sealed ? chooserOf({ game, picked }) : moverOf(game);
  const unseen = useDeskState((state) => state.secretsHidden) && sealed;
  const lit = sealed ? heldBy(game.land, mover) : game.advice ? routing.lit : [];
  const idle = !routing.from && !picked.at && !active?.at;
  const advised = idle && game.advice && view.preferences.suggestions ? placesOf(game.advice) : null;
  const underway =
    routing.route ?? (step.name === 'defend' || step.name === 'occupy' || game.aim ? actionOf(game) : null);
  return (
    <section className="card flex min-h-0 flex-1 flex-col overflow-hidden bg-[#081d3b]!">
      <header className="bg-ink-900 flex items-center gap-3 px-3 py-1 whitespace-nowrap">
        <Emblem livery={liveryOf(game, mover)} className="size-6" />
        <h2 className="mr-auto truncate text-lg font-bold">
          {step.name === 'over' ? winnersOf(game) : ownerName(game, mover)}
        </h2>
        {battle && (
          <p role="group" aria-label={t('Last roll')} title={lossesOf(battle)} className="text-gold truncate font-bold">
            {t('dice|{attack} v {defence}', { attack: battle.attack.join(' '), defence: battle.defence.join(' ') })} ·{' '}
            {t('armies|lost {attacker} v {defender}', { attacker: battle.lost[0], defender: battle.lost[1] })}
          </p>
        )}
        <p className="text-mist shrink-0">
          {' '}
          {roundOf(game)} · {t('Next set {armies}', { armies: nextSetOf(game) })}
        </p>
        {clock && <ClockText clock={clock} className="text-lg font-extrabold" />}
      </header>
      <svg
        aria-label={t('The map')}
        viewBox={WHOLE_BOARD}
        className="stage-still min-h-0 flex-1 select-none"
        onMouseDown={(event) => event.preventDefault()}
      >
        <World
          compact
          game={game}
          lit={lit.length > 0 ? lit : undefined}
          adding={unseen ? undefined : picked.armies}
          marked={unseen ? [] : [routing.from, picked.at, active?.at, ...(advised?.at ?? [])]}
          arrow={underway ?? advised?.route}
          advised={!underway}
          onPick={(at) =>
            at === routing.from ? routing.pick(at) : click(prompt.answers.find((answer) => answer.at === at))
          }
        />
      </svg>
    </section>
  );
}

/** The hand and the task of whoever has the turn, or of another player whose row was clicked. */
function Table({ game, prompting }: Props & { prompting: Prompting }) {
  const [peek, setPeek] = useState({ turns: -1, place: 0 });
  const holder = peek.turns === game.turns ? peek.place : chooserOf({ game, picked: prompting.picked });
  const objective = game.objectives[holder];
  const task = objective && `${objective.text}. ${objective.standing}. ${objective.note ?? ''}`;
  const chosen = holder === game.current ? (prompting.picked.cards ?? prompting.active?.cards) : undefined;
  return (
    <>
      {task && (
        <p role="group" aria-label={t('Task')} className="-my-1 line-clamp-2 shrink-0 px-1 text-sm leading-tight">
          <bdi className="font-bold">{ownerName(game, holder)}</bdi>:{' '}
          {game.secretGoal ? <Secret instead={t('mission hidden')}>{task}</Secret> : task}
        </p>
      )}
      <div className="flex h-[8.5rem] shrink-0 gap-2">
        <section className="card flex min-w-0 flex-1 flex-col gap-1 p-2">
          <header className="flex items-center gap-2">
            <h3 className="mr-auto truncate text-sm font-bold">
              {t('{player}’s hand', { player: ownerName(game, holder) })}
            </h3>
            <ControlButton control="risk.goTo:cards" bare className="min-h-6! shrink-0">
              {t('cards|Turn in')}
            </ControlButton>
          </header>
          <Secret>
            <Hand
              hand={game.hands[holder] ?? []}
              land={game.land}
              holder={holder}
              chosen={chosen}
              className="grid min-h-0 flex-1 auto-cols-[minmax(3.9rem,4.8rem)] grid-flow-col gap-1 overflow-x-auto"
            />
          </Secret>
        </section>
        <table
          aria-label={t('Standings')}
          className="card w-64 shrink-0 table-fixed border-separate border-spacing-0 px-2 text-right text-xs leading-none"
        >
          <thead className="text-mist">
            <tr className="*:font-normal">
              <td className="w-24" />
              <th>{t('territories held|Land')}</th>
              <th>{t('column|Army')}</th>
              <th>{t('playing cards|Cards')}</th>
            </tr>
          </thead>
          <tbody>
            {game.players.map(({ id, name, colour, territories, armies, cards, out }, place) => (
              <tr key={id} className={classes(out && 'text-mist line-through', place === game.current && 'text-gold')}>
                <th scope="row">
                  <button
                    type="button"
                    title={t('Show this hand')}
                    className="flex w-full items-center gap-1"
                    onClick={() => setPeek({ turns: game.turns, place })}
                  >
                    <Emblem livery={colour} className="size-4" />
                    <bdi className="truncate leading-4">{name}</bdi>
                  </button>
                </th>
                <td>{territories}</td>
                <td>{armies}</td>
                <td>{cards}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

const SECRET_QUESTIONS: Partial<Record<StepName, Words>> = {
  cards: msg('Which cards?'),
  together: msg('Where do the armies go?'),
  capitals: msg('Which capital?'),
};

function Panel({ game }: Props) {
  const prompting = usePrompt(game);
  return (
    <>
      <Steps game={game} />
      <div className="-mt-1 flex min-h-0 flex-1 gap-2">
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <Board game={game} prompting={prompting} />
          <Table game={game} prompting={prompting} />
        </div>
        {game.step.name !== 'over' && <PromptPanel prompting={prompting} secret={SECRET_QUESTIONS[game.step.name]} />}
      </div>
    </>
  );
}

export default { Panel, Setup, Settings, summary, placed: ['risk.goTo'] } satisfies ConsoleUi<RiskOperatorView>;
