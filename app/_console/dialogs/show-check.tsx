import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { OperatorView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import type { Readiness } from '@/lib/shows/readiness';
import { t } from '../../_language/say';
import { callApi } from '../../_client/api';
import { kept } from '../../_client/kept';
import { Dialog } from '../../_ui/dialog';
import { Problem } from '../../_ui/problem';
import { screensOf, soundFault } from '../stage-status';
import { useDesk } from '../use-desk';

interface Props {
  name: string;
  /** What to say when there are no faults. */
  fine: string;
  faults: (string | false | null)[];
  /** How to put them right. */
  children?: ReactNode;
}

function Item({ name, fine, faults: found, children }: Props) {
  const faults = found.filter((fault) => typeof fault === 'string');
  const ready = faults.length === 0;
  const Icon = ready ? CircleCheck : TriangleAlert;
  return (
    <li aria-label={name} className="grid grid-cols-[1.5rem_6.5rem_1fr] gap-2 py-2">
      <Icon role="img" aria-label={ready ? t('Ready') : t('Not ready')} className={ready ? 'text-good' : 'text-gold'} />
      <b>{name}</b>
      <div className="min-w-0 wrap-anywhere">
        {ready
          ? fine
          : faults.map((fault, at) => (
              <p key={at} className="text-gold">
                {fault}
              </p>
            ))}
        {!ready && <p className="text-mist text-sm">{children}</p>}
      </div>
    </li>
  );
}

function soundOf(view: OperatorView): string | null {
  if (!view.stageOnPhones && !view.speakers.some(({ sounding }) => sounding)) return t('No screen has the sound.');
  return soundFault(view) ?? (view.muted ? t('The sound is muted.') : null);
}

/** All that could spoil the start, in one list. The screens and phones in it are live. */
export function ShowCheck({ onClose }: { onClose: () => void }) {
  const { view } = useDesk();
  const { code, players } = view;
  const [supplies, setSupplies] = useState<Readiness | Refusal | null>(null);
  useEffect(() => {
    void callApi<Readiness>(`/rooms/${code}/readiness`, { key: kept(`operator.${code}`) }).then(setSupplies);
  }, [code]);
  const phones = players.filter(({ hasPhone, removed }) => hasPhone && !removed);
  const links = phones.map(({ name, connected, link }) =>
    connected ? link?.grade === 'poor' && t('{name} has a poor link.', { name }) : t('{name} is offline.', { name }),
  );
  return (
    <Dialog title={t('Before the show')} small onClose={onClose}>
      <ul className="divide-ink-700 divide-y">
        <Item
          name={t('screen|Display')}
          fine={t('The stage is on {screens}.', { screens: screensOf(view) })}
          faults={[!screensOf(view) && t('No display is open.')]}
        >
          {t('Close this, open the display, and drag it to the projector.')}
        </Item>
        <Item name={t('Sound')} fine={t('It can be heard.')} faults={[soundOf(view)]}>
          {t('A display has the sound once it is clicked, unless the room is muted. Settings has a test sound.')}
        </Item>
        {supplies instanceof Refusal || supplies === null || (
          <>
            <Item name={t('Questions')} fine={t('Every round has enough.')} faults={supplies.short}>
              {t('Choose more packs for it, or make it shorter.')}
            </Item>
            <Item
              name={t('Media')}
              fine={t('No picture or clip is missing.')}
              faults={supplies.missing.map((what) => t('Missing: {what}', { what }))}
            >
              {t('Add the file again, or take it off.')}
            </Item>
          </>
        )}
        <Item
          name={t('Phones')}
          fine={
            phones.length > 0
              ? t('{count, plural, one {# phone} other {# phones}} connected.', { count: phones.length })
              : t('phones|None has joined yet.')
          }
          faults={links}
        >
          {t('Ask them to wake their phone, or to move nearer the router.')}
        </Item>
      </ul>
      <Problem>{supplies instanceof Refusal ? supplies.message : null}</Problem>
    </Dialog>
  );
}
