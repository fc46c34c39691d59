import { BOT_LEVELS, BOT_PACES, type BotLevel, type BotPace } from '@/lib/engine/bot-levels';
import type { SeatRole } from '@/lib/engine/game';
import { botSeat } from '@/lib/room/rounds/roles';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Choice } from '../../_ui/choice';
import { useDesk } from '../use-desk';
import { BOT_NAMES, LEVEL_NAMES, PACE_NAMES } from './bot-words';

const PACES = (Object.keys(BOT_PACES) as BotPace[]).map((pace) => [pace, PACE_NAMES[pace]] as const);

const LEVELS = BOT_LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const);

function freeName(base: string, players: { name: string }[]): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? base : `${base} ${number}`;
    if (!players.some((player) => player.name === name)) return name;
  }
}

interface Props {
  onProblem: (problem: string | null) => void;
}

/** For a game with one seat for a bot. In mid-game the computer stands in for whoever has it. */
function Computer({ role, onProblem }: Props & { role: SeatRole }) {
  const { desk, view } = useDesk();
  const holder = view.players.find(({ seat }) => seat?.id === role.id);
  const name = role.standIn ?? role.label;
  const standsIn = role.standIn && !holder && !view.game && (view.setup.item !== null || view.evening.inTeams);
  const choose = (bot: BotLevel | null) =>
    holder && view.game
      ? desk.submit('room.setBot', { player: holder.id, bot })
      : desk.submit('room.seatComputer', { bot });
  const label = t('Computer {seat}', { seat: role.label });
  return (
    <>
      {standsIn && (
        <p className="text-mist w-full">
          {t('Nobody has the {seat}’s seat, so the computer will take it, as {name}.', { seat: role.label, name })}
        </p>
      )}
      <b>{label}</b>
      <Choice
        label={label}
        value={holder?.bot ?? null}
        options={view.game ? [[null, t('bot level|off')], ...LEVELS] : LEVELS}
        onChange={(bot) => void choose(bot).then(onProblem)}
      />
    </>
  );
}

function AddBot({ onProblem }: Props) {
  const { desk, view } = useDesk();
  const add = (bot: BotLevel) =>
    desk.submit('room.addPlayer', {
      name: freeName(say(BOT_NAMES[bot]), view.players),
      bot,
    });
  return (
    <>
      {t('Add a bot')}
      {BOT_LEVELS.map((level) => (
        <Button
          key={level}
          aria-label={t('Add a bot: {level}', { level: LEVEL_NAMES[level] })}
          onClick={() => void add(level).then(onProblem)}
        >
          {say(LEVEL_NAMES[level])}
        </Button>
      ))}
    </>
  );
}

export function BotBar({ onProblem }: Props) {
  const { desk, view } = useDesk();
  const role = botSeat(view.setup.seats);
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-sm">
      {role ? <Computer role={role} onProblem={onProblem} /> : <AddBot onProblem={onProblem} />}
      <span className="ml-auto">{t('Pace')}</span>
      <Choice
        label={t('The bots’ pace')}
        value={view.preferences.botPace}
        options={PACES}
        onChange={(botPace) => void desk.act('room.setPreferences', { botPace })}
      />
    </div>
  );
}
