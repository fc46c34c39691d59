import { numberOf } from '@/lib/language/words';
import type { EveryoneTable, PigOperatorView, TurnsTable } from '@/lib/games/pig/views';
import { say, t } from '../../_language/say';
import { ControlButton } from '../../_console/control-button';
import { Figure, RoundBar } from '../../_console/round-bar';
import { useDesk } from '../../_console/use-desk';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { ClockText } from '../../_ui/clock-text';
import type { ConsoleUi } from '../screens';
import { FlatDice } from './flat-dice';
import { Settings, Setup, summary } from './settings';

function Players({ game, table }: { game: PigOperatorView; table: TurnsTable }) {
  return (
    <ol aria-label={t('Totals')} className="card flex min-w-0 flex-1 flex-col justify-center gap-1 p-3">
      {table.players.map(({ id, name, total }, place) => {
        const current = place === table.current;
        return (
          <li
            key={id}
            aria-current={current}
            className={classes(
              'flex max-h-20 flex-1 items-center gap-3 rounded-lg px-3 text-2xl font-bold',
              current && 'bg-ink-700',
            )}
          >
            <span className="text-gold w-5">{current && '▶'}</span>
            <bdi className="mr-auto truncate">{name}</bdi>
            {table.odds !== null && (
              <span className="text-mist text-base">
                {say(
                  numberOf(place === 0 ? table.odds : 1 - table.odds, { style: 'percent', minimumFractionDigits: 1 }),
                )}
              </span>
            )}
            <span className="w-16 text-right">{total}</span>
            <span className={classes('w-16 text-right', current ? 'text-gold' : 'text-mist')}>
              +{current ? game.turnScore : 0}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function Standing({ game, table }: { game: PigOperatorView; table: EveryoneTable }) {
  const { desk } = useDesk();
  return (
    <section aria-label={t('Players')} tabIndex={0} className="card min-w-0 flex-1 overflow-y-auto p-3">
      <h3 className="caption text-mist mb-2 text-xs">
        {table.ended ? t('Scores') : t('Standing: click someone to hold for them')}
      </h3>
      {table.ended ? (
        game.ranking.map(({ id, rank, name, total }) => (
          <p key={id} className="flex gap-3 py-1 text-xl font-bold">
            <span className="text-mist min-w-6">{rank}</span>
            <bdi className="mr-auto truncate">{name}</bdi> {total}
          </p>
        ))
      ) : (
        <div className="flex flex-wrap gap-1.5">
          {game.standing.map(({ id, name }) => (
            <Button
              key={id}
              size="medium"
              aria-label={t('pig|Hold for {name}', { name })}
              onClick={() => void desk.act('pig.sitFor', { player: id })}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}

function Panel({ game }: { game: PigOperatorView }) {
  const { table } = game;
  const turns = table.mode === 'turns';
  const player = (turns && table.players[table.current]?.name) || '';
  return (
    <>
      {turns ? (
        <RoundBar
          round={t('Pig, to {goal}', { goal: table.goal })}
          who={game.over ? t('{player} wins!', { player }) : t('{player}’s turn', { player })}
        />
      ) : (
        <RoundBar
          round={t('Pig: everyone plays')}
          who={t('Round {round} of {rounds}', { round: table.round, rounds: table.rounds })}
        >
          <Figure label={t('pig|Standing')}>
            {t('{count} of {total}', { count: table.standing, total: table.playing })}
          </Figure>
          <Figure label={t('pig|To hold')}>{table.clock ? <ClockText bare clock={table.clock} /> : '–'}</Figure>
        </RoundBar>
      )}
      <div className="flex min-h-0 flex-1 gap-3">
        <section className="card flex w-[42%] flex-col justify-between gap-3 p-4">
          <div className="flex flex-1 items-center justify-evenly gap-2">
            <FlatDice dice={game.typed === null ? game.dice : [game.typed]} className="size-24" />
            <p className="text-mist text-center">
              <b className="text-gold block text-8xl font-black">{game.turnScore}</b>
              {t('under a score|at stake')}
            </p>
          </div>
          <div className="flex gap-2 *:flex-1">
            <ControlButton control="pig.roll" size="large">
              {t('verb for dice|Roll')}
            </ControlButton>
            {turns ? (
              <ControlButton control="pig.hold" size="large">
                {t('pig|Hold')}
              </ControlButton>
            ) : (
              <ControlButton control="pig.toggleClock" size="large" />
            )}
          </div>
          <div className="text-mist flex items-center gap-1 text-sm">
            <span className="mr-auto">{t('A real die')}</span>
            {[1, 2, 3, 4, 5, 6].map((face) => (
              <ControlButton key={face} control={`pig.enterDie:${face}`} bare className="w-10 text-white">
                {face}
              </ControlButton>
            ))}
          </div>
        </section>
        {turns ? <Players game={game} table={table} /> : <Standing game={game} table={table} />}
      </div>
    </>
  );
}

const placed = ['pig.roll', 'pig.hold', 'pig.enterDie', 'pig.toggleClock'];

export default { Panel, Setup, Settings, summary, placed } satisfies ConsoleUi<PigOperatorView>;
