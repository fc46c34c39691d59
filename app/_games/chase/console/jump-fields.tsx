import type { Jump } from '@/lib/games/chase/settings';
import { formatMoney, parseMoney } from '@/lib/money';
import { NumberSetting, Setting, TextSetting } from '../../../_console/setting';
import { useDeskSeating } from '../../../_console/use-desk';
import { NO_AMOUNT } from './parts';

export const ROUND_NAMES: Record<Jump['round'], string> = {
  cashBuilder: 'Cash Builder',
  headToHead: 'Head to Head',
  finalChase: 'Final Chase',
  chaserRound: 'The Chaser’s round',
};

interface Props {
  jump: Jump;
  currency: string;
  onChange: (jump: Jump) => Promise<string | null>;
}

/** Which round to go straight to, and what it would have inherited from those before. */
export function JumpFields({ jump, currency, onChange }: Props) {
  const contestants = useDeskSeating('chase')?.view.players.filter(({ seat }) => seat?.id === 'contestant') ?? [];
  const final = jump.round === 'finalChase' || jump.round === 'chaserRound';

  function setAmount(typed: string) {
    if (typed.trim() === '') return onChange({ ...jump, amount: undefined });
    const amount = parseMoney(typed, currency);
    return amount === null || amount < 0 ? NO_AMOUNT : onChange({ ...jump, amount });
  }

  return (
    <>
      <Setting label="Round">
        <select
          aria-label="Round"
          className="field w-48"
          value={jump.round}
          onChange={(event) => void onChange({ round: event.target.value as Jump['round'] })}
        >
          {Object.entries(ROUND_NAMES).map(([round, name]) => (
            <option key={round} value={round}>
              {name}
            </option>
          ))}
        </select>
      </Setting>
      {!final && (
        <Setting label="Contestant">
          <select
            aria-label="Contestant"
            className="field w-48"
            value={jump.seat ?? 0}
            onChange={(event) => void onChange({ ...jump, seat: Number(event.target.value) || undefined })}
          >
            <option value={0}>The first yet to play</option>
            {contestants.map(({ id, name, seat }) => (
              <option key={id} value={(seat?.place ?? 0) + 1}>
                {name}
              </option>
            ))}
          </select>
        </Setting>
      )}
      {jump.round !== 'cashBuilder' && (
        <TextSetting
          label={final ? 'Pot' : 'Cash built'}
          placeholder="As it stands"
          value={jump.amount === undefined ? '' : formatMoney(jump.amount, currency)}
          onCommit={setAmount}
        />
      )}
      {final && (
        <NumberSetting
          label="The team’s steps"
          min={0}
          max={99}
          value={jump.headStart}
          placeholder="One for each finalist"
          onCommit={(headStart) => onChange({ ...jump, headStart })}
        />
      )}
    </>
  );
}
