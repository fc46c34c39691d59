import type { AdmissionView } from '@/lib/protocol';
import { t } from '../../_language/say';
import { kept } from '../../_client/kept';
import { useMedia } from '../../_client/use-media';
import { Button } from '../../_ui/button';
import { Face } from '../../_ui/face';
import { More } from '../../_ui/more';
import { Problem } from '../../_ui/problem';
import { ControlButton } from '../control-button';
import { Secret } from '../secret';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';

type Item = AdmissionView['held'][number];

const ROWS_SHOWN = 40;

/** Such as "3 names, 1 photo". */
const COUNTS = {
  name: (count: number) => t('{count, plural, one {# name} other {# names}}', { count }),
  line: (count: number) => t('about oneself|{count, plural, one {# line} other {# lines}}', { count }),
  photo: (count: number) => t('{count, plural, one {# photo} other {# photos}}', { count }),
};

const LABELS = {
  name: (name: string) => t('New name for {name}', { name }),
  line: (name: string) => t('Line from {name}', { name }),
  photo: (name: string) => t('Photo from {name}', { name }),
};

const countsOf = (items: Item[]) =>
  (['name', 'line', 'photo'] as const)
    .flatMap((kind) => {
      const count = items.filter((one) => one.kind === kind).length;
      return count > 0 ? COUNTS[kind](count) : [];
    })
    .join(', ');

/** It says only how many, since the console may be mirrored, and takes no room and no key from the show. */
export function HeldNotice() {
  const { held } = useDesk().view.admission;
  return (
    <div role="status" className="absolute inset-x-0 top-0">
      {held.length > 0 && (
        <p className="bg-ink-800 border-gold flex items-center justify-between gap-2 rounded-xl border p-1.5 pl-3 text-sm">
          <b>{t('{things} waiting', { things: countsOf(held) })}</b>
          <ControlButton control="console.names">{t('verb|Review')}</ControlButton>
        </p>
      )}
    </div>
  );
}

function HeldPhoto({ value, name }: Pick<Item, 'value' | 'name'>) {
  const { code } = useDesk().view;
  const url = useMedia(`/rooms/${code}/photos/${value}`, kept(`operator.${code}`));
  return (
    <span className="bg-ink-800 grid size-28 place-items-center overflow-hidden rounded-lg text-sm">
      {url ? <img src={url} alt={t('The photo that {name} sent', { name })} /> : url === null && t('Not loaded')}
    </span>
  );
}

function Row({ item, send }: { item: Item; send: (action: string, params: object) => void }) {
  const { serial, id, kind, value, name, rude } = item;
  const label = LABELS[kind](name);
  return (
    <li aria-label={label} className="flex items-center gap-3 py-2">
      <Face id={id} size={36} />
      <div className="min-w-0 flex-1">
        <p className="text-mist text-sm">
          {label}
          {rude && <b className="text-gold"> · {t('may be rude')}</b>}
        </p>
        <Secret>
          {kind === 'photo' ? (
            <HeldPhoto value={value} name={name} />
          ) : (
            <bdi className="block overflow-hidden text-left text-lg font-bold wrap-anywhere">{value}</bdi>
          )}
        </Secret>
      </div>
      <Button onClick={() => send('room.approveHeld', { serials: [serial] })}>{t('Approve')}</Button>
      <Button onClick={() => send('room.refuseHeld', { serials: [serial] })}>{t('Refuse')}</Button>
    </li>
  );
}

export function HeldList() {
  const { held } = useDesk().view.admission;
  const { send, problem } = useSubmit();
  const shown = held.slice(0, ROWS_SHOWN);
  // No filter has looked at a photo, and most of a class's are scrolled out of sight.
  const passed = shown.filter(({ kind, rude }) => kind !== 'photo' && !rude);
  return (
    <section aria-label={t('Waiting for you')} className="flex min-h-0 min-w-0 flex-1 flex-col gap-1">
      <div className="flex min-h-8 items-center justify-between">
        <h3 className="caption text-mist text-xs">{t('Waiting for you')}</h3>
        {passed.length > 1 && (
          <Button onClick={() => send('room.approveHeld', { serials: passed.map(({ serial }) => serial) })}>
            {shown.some(({ rude }) => rude)
              ? t('Approve {things} not marked rude', { things: countsOf(passed) })
              : t('Approve {things}', { things: countsOf(passed) })}
          </Button>
        )}
      </div>
      <Problem>{problem}</Problem>
      <ul className="divide-ink-700 min-h-0 flex-1 divide-y overflow-y-auto p-1">
        {shown.map((item) => (
          <Row key={item.serial} item={item} send={send} />
        ))}
        <More as="li" count={held.length - shown.length} />
        {held.length === 0 && (
          <li className="text-mist py-8 text-center">
            {t('Nothing is waiting. Until you approve a name, the room sees one such as “Player 3”.')}
          </li>
        )}
      </ul>
    </section>
  );
}
