import { useEffect, useState } from 'react';
import { msg, sentences } from '@/lib/language/words';
import { TERRITORIES, type Territory } from '@/lib/games/risk/map';
import { heldBy } from '@/lib/games/risk/position';
import { currentOf, isSealed, moverOf, playerAt } from '@/lib/games/risk/state';
import { STEP_LABELS, TURN_STEPS, turnStepOf, whyNotStep } from '@/lib/games/risk/steps';
import type { RiskSeatView, RiskView } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { useLink, useMirror } from '../../../_client/use-link';
import { NUMBERED } from '../../../_phone/hotkeys';
import { usePress } from '../../../_phone/use-press';
import { Waiting } from '../../../_phone/waiting';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';
import type { PhoneUi } from '../../screens';
import { actionOf, useRoute } from '../use-route';
import { doingOf, STEP_NAMES, winnersOf } from '../words';
import { fronts, Place, Settle, Trade } from './armies';
import { Defend, March, Occupy } from './battle';
import { useSend } from './controls';
import { Foot } from './foot';
import { OwnObjective } from './objective';
import './phone.css';
import { ChooseCapital, Together } from './sealed';
import { Table, TableContext, useTable, type Sheet } from './table';
import { usePlacing } from './use-placing';

/** One that cannot be used still takes a tap, and the server says why not. */
function Steps({ game }: { game: RiskView }) {
  const send = useSend();
  const now = turnStepOf(game.step.name);
  return (
    <nav aria-label={t('Your turn')} className="flex shrink-0 gap-1">
      {TURN_STEPS.map((step) => (
        <button
          key={step}
          type="button"
          aria-label={say(STEP_LABELS[step])}
          {...NUMBERED}
          aria-current={step === now}
          onClick={() => send({ action: 'risk.goTo', params: { step } })}
          className={classes(
            'h-10 min-w-0 flex-1 rounded-xl px-1 font-bold capitalize',
            step === now
              ? 'text-ink-950 bg-white'
              : whyNotStep(game, currentOf(game), step)
                ? 'text-mist/80'
                : 'bg-ink-700',
          )}
        >
          <FitText max={16} min={10} className="h-10">
            {say(STEP_NAMES[step])}
          </FitText>
        </button>
      ))}
    </nav>
  );
}

function Turn({ game, seat }: { game: RiskView; seat: RiskSeatView }) {
  const link = useLink();
  const moment = useMirror(({ audience }) => audience?.moment);
  // Aiming only informs the room, so it goes beside the presses and never holds one up.
  const routing = useRoute(game, (at) => void link.send({ action: 'risk.aim', params: { at }, moment }));
  const placing = usePlacing();
  const { step } = game;
  return (
    <>
      <Steps game={game} />
      {step.name === 'cards' && <Trade key={moment} hand={seat.hand} />}
      {step.name === 'place' && <Place hand={seat.hand} {...placing} />}
      {(step.name === 'attack' || step.name === 'fortify') && <March key={step.name} routing={routing} />}
      {step.name === 'occupy' && <Occupy key={moment} from={step.from} to={step.to} />}
      {step.name === 'defend' && <Watch />}
    </>
  );
}

/** The map stays where its owner leaves it, unless one of their territories is attacked. */
function Watch() {
  const { game, seat } = useTable();
  const [latest] = game.news;
  const route = actionOf(game);
  const me = seat && playerAt(game, seat.place);
  const involved =
    route &&
    (!me ||
      me.out ||
      game.current === seat.place ||
      game.land[route.to].owner === seat.place ||
      game.battle?.defender === seat.place);
  const home = seat && !me?.out ? fronts(game, heldBy(game.land, seat.place)) : [];
  return (
    <>
      <Table
        prompt={say(sentences(me?.out && msg('You are out.'), `${doingOf(game)}.`))}
        focus={involved ? [route.to, route.from] : home.length > 0 ? home : TERRITORIES.slice(13)}
        scene={involved ? route.to : ''}
        arrow={route}
        flash={latest}
      />
      <p className="text-mist h-5 shrink-0 truncate text-center text-sm">{latest && `${latest.text}.`}</p>
      <Foot />
    </>
  );
}

function Pad({ game: shared, seat }: { game: RiskView; seat: RiskSeatView | null }) {
  // In a sealed step it is everyone's move.
  const game = seat && isSealed(shared.step.name) ? { ...shared, current: seat.place } : shared;
  const [sheet, setSheet] = useState<{ chosen: Sheet; board: Sheet; mine: boolean }>({
    chosen: 'map',
    board: 'map',
    mine: false,
  });
  const [settling, setSettling] = useState<Territory>();
  const { pending } = usePress();
  const { step } = game;
  const mine = seat?.place === moverOf(game) && step.name !== 'over';
  useEffect(() => void (mine && navigator.userActivation?.hasBeenActive && navigator.vibrate?.([80, 60, 80])), [mine]);

  if (step.name === 'over') {
    const rank = seat && playerAt(game, seat.place).rank;
    return (
      <Waiting title={rank === 1 ? t('You win!') : winnersOf(game)} tone={rank === 1 ? 'bg-good-deep' : undefined}>
        {rank && t('You finished in place {rank} of {count}.', { rank, count: game.players.length })}
        {seat?.objective && <p>{`${seat.objective.text}: ${seat.objective.standing}.`}</p>}
      </Waiting>
    );
  }
  // A hand left open gives way to the board when the move comes round.
  const shown = sheet.mine === mine ? sheet.chosen : sheet.board;
  const show = (chosen: Sheet) => setSheet({ chosen, board: chosen === 'hand' ? sheet.board : chosen, mine });
  function body() {
    if (!seat) return <Watch />;
    // What the operator chooses for this seat replaces a draft.
    if (step.name === 'together') return <Together key={JSON.stringify(seat.placing)} seat={seat} />;
    if (step.name === 'capitals') return <ChooseCapital key={seat.capital} seat={seat} />;
    if (mine && step.name === 'defend') return <Defend order={step.order} />;
    if (seat.place !== game.current) return <Watch />;
    return game.round === 0 ? <Settle chosen={settling} choose={setSettling} /> : <Turn game={game} seat={seat} />;
  }
  return (
    <TableContext value={{ game, seat, sheet: shown, show }}>
      <div
        aria-busy={pending !== null}
        className="risk-pad -mt-1 flex min-h-0 flex-1 touch-manipulation flex-col gap-1.5"
      >
        {seat?.objective && !playerAt(game, seat.place).out && (
          <OwnObjective objective={seat.objective} secret={game.secretGoal} />
        )}
        {body()}
      </div>
    </TableContext>
  );
}

export default { Pad } satisfies PhoneUi<RiskView, RiskSeatView>;
