import { msg, type Words } from '@/lib/language/words';
import type { Jump } from '@/lib/games/chase/settings';
import { parseMoney } from '@/lib/marking/read-money';
import { moneyOf } from '@/lib/money';
import { pageLexicon } from '../../../_language/lexicon';
import { say, t } from '../../../_language/say';
import { NumberSetting, Setting, TextSetting } from '../../../_console/setting';
import { useDeskSeating } from '../../../_console/use-desk';
import { NO_AMOUNT } from './parts';

export const ROUND_NAMES: Record<Jump['round'], Words> = {
  cashBuilder: msg('Cash Builder'),
  headToHead: msg('Head to Head'),
  finalChase: msg('Final Chase'),
  chaserRound: msg('The Chaser’s round'),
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
    const amount = parseMoney(typed, currency, pageLexicon());
    return amount === null || amount < 0 ? NO_AMOUNT : onChange({ ...jump, amount });
  }

  return (
    <>
      <Setting label={t('Round')}>
        <select
          aria-label={t('Round')}
          className="field w-48"
          value={jump.round}
          onChange={(event) => void onChange({ round: event.target.value as Jump['round'] })}
        >
          {Object.entries(ROUND_NAMES).map(([round, name]) => (
            <option key={round} value={round}>
              {say(name)}
            </option>
          ))}
        </select>
      </Setting>
      {!final && (
        <Setting label={t('Contestant')}>
          <select
            aria-label={t('Contestant')}
            className="field w-48"
            value={jump.seat ?? 0}
            onChange={(event) => void onChange({ ...jump, seat: Number(event.target.value) || undefined })}
          >
            <option value={0}>{t('The first yet to play')}</option>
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
          label={final ? t('chase|Pot') : t('chase|Cash built')}
          placeholder={t('amount|As it stands')}
          value={jump.amount === undefined ? '' : say(moneyOf(jump.amount, currency))}
          onCommit={setAmount}
        />
      )}
      {final && (
        <NumberSetting
          label={t('The team’s steps')}
          min={0}
          max={99}
          value={jump.headStart}
          placeholder={t('One for each finalist')}
          onCommit={(headStart) => onChange({ ...jump, headStart })}
        />
      )}
    </>
  );
}
