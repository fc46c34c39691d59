import { BOT_LEVELS, BOT_PACES, type BotLevel, type BotPace } from '@/lib/room/bot-levels';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { useDesk } from './use-desk';

const PACES = (Object.keys(BOT_PACES) as BotPace[]).map((pace) => [pace, pace] as const);

function botName(level: BotLevel, taken: string[]): string {
  const base = `${level.charAt(0).toUpperCase()}${level.slice(1)} bot`;
  for (let number = 1; ; number++) {
    const name = number === 1 ? base : `${base} ${number}`;
    if (!taken.includes(name)) return name;
  }
}

export function BotBar({ onProblem }: { onProblem: (problem: string | null) => void }) {
  const { desk, view } = useDesk();
  const add = (bot: BotLevel) =>
    desk.submit('room.addPlayer', {
      name: botName(
        bot,
        view.players.map(({ name }) => name),
      ),
      bot,
    });
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-sm">
      Add a bot
      {BOT_LEVELS.map((level) => (
        <Button key={level} aria-label={`Add a bot: ${level}`} onClick={() => void add(level).then(onProblem)}>
          {level}
        </Button>
      ))}
      <span className="ml-auto">Pace</span>
      <Choice
        label="The bots’ pace"
        value={view.preferences.botPace}
        options={PACES}
        onChange={(botPace) => void desk.act('room.setPreferences', { botPace })}
      />
    </div>
  );
}
