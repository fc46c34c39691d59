import { useRef, useState } from 'react';
import { msg, ordinal } from '@/lib/language/words';
import { KEYED_SIDES } from '@/lib/games/buzzer/settings';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { nameKey } from '@/lib/room/people/names';
import { say, t } from '../../../_language/say';
import { KeyOf } from '../../../_console/keycap';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { CommitField } from '../../../_ui/commit-field';
import { colourOf } from '../../../_ui/side-colour';

/** Drawing 500 rows for every press would hold up the keys. The rest are found by name. */
const ROWS = 40;

type Row = BuzzerOperatorView['scores'][number];

function SideRow({ row: { side, name, score, place, out, early }, game }: { row: Row; game: BuzzerOperatorView }) {
  const { desk, view } = useDesk();
  const field = useRef<HTMLInputElement>(null);
  const asking = view.actions.some(({ id }) => id === 'buzzer.buzzFor');
  function setScore(typed: string) {
    const digits = typed.normalize('NFKC').trim().replace('−', '-');
    return /^[+-]?\d+$/.test(digits)
      ? desk.submit('buzzer.setScore', { side, score: Number(digits) })
      : msg('Whole numbers');
  }
  return (
    <li style={colourOf(side)} className="flex items-center gap-1.5 border-l-4 border-(--glow) pl-1.5">
      {side < KEYED_SIDES && <KeyOf control={`buzzer.key:${side + 1}`} />}
      <bdi title={name} className="mr-auto truncate font-semibold">
        {name}
      </bdi>
      {early && place === null && !out && <span className="text-rival text-xs font-bold">{t('buzzer|Early')}</span>}
      {out || place !== null ? (
        <b className={side === game.voice ? 'text-gold' : 'text-mist'}>
          {out ? t('buzzer|Out') : say(ordinal(place ?? 0))}
        </b>
      ) : (
        asking && (
          <Button aria-label={t('Buzz for {name}', { name })} onClick={() => void desk.act('buzzer.buzzFor', { side })}>
            {t('verb|Buzz')}
          </Button>
        )
      )}
      <span className="flex w-16 shrink-0">
        <CommitField
          aria-label={t('Score of {name}', { name })}
          inputMode="numeric"
          value={String(score)}
          onFocus={(event) => event.target.select()}
          onCommit={setScore}
          ref={field}
          // Saving gives the keys back, since the next press may be a buzz.
          onDone={() => setTimeout(() => field.current?.blur())}
          className="w-16 px-1.5! py-1! text-right font-bold"
        />
      </span>
    </li>
  );
}

/** In a fixed order, so that a row never moves from under the mouse. */
export function Sides({ game }: { game: BuzzerOperatorView }) {
  const [sought, setSought] = useState('');
  const key = nameKey(sought);
  const found = key ? game.scores.filter(({ name }) => nameKey(name).includes(key)) : game.scores;
  return (
    <section aria-label={t('Scores')} className="card flex w-[34%] shrink-0 flex-col gap-2 p-2">
      {(game.scores.length > KEYED_SIDES || sought) && (
        <input
          data-panel-field
          aria-label={t('Find a name')}
          placeholder={t('Find a name')}
          value={sought}
          onChange={(event) => setSought(event.target.value)}
          className="field py-1!"
        />
      )}
      <ul className="flex min-h-0 flex-col gap-1 overflow-y-auto">
        {found.slice(0, ROWS).map((row) => (
          <SideRow key={row.side} row={row} game={game} />
        ))}
        {found.length > ROWS && (
          <li className="text-mist text-sm">
            {t('And {count, plural, one {# more} other {# more}}: find them by name.', { count: found.length - ROWS })}
          </li>
        )}
      </ul>
    </section>
  );
}
