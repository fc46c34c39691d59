import { useEffect, useState } from 'react';
import type { Words } from '@/lib/language/words';
import type { RoomListing } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { InEnglishNote } from '../_packs/in-english';
import { wantedLanguage } from '../_language/speech';
import { callApi } from '../_client/api';
import { addBundledShow } from '../_planner/calls';
import { Button } from '../_ui/button';
import { Logo } from '../_ui/logo';
import { Problem } from '../_ui/problem';
import { KeepDays } from './keep-days';
import { RoomList } from './room-list';
import { openRoom } from './room-row';

interface Props {
  /** Null unless the server has accepted it. */
  hostKey: string | null;
  keepDays: number | null;
}

export function HostMenu({ hostKey, keepDays }: Props) {
  const [problem, setProblem] = useState<Words | null>(null);
  const [busy, setBusy] = useState(false);

  // The browser's Back can bring this page back as it was left.
  useEffect(() => {
    const ready = () => setBusy(false);
    window.addEventListener('pageshow', ready);
    return () => window.removeEventListener('pageshow', ready);
  }, []);

  /** `bundled` is the id of a bundled show. */
  async function create(rehearsal: boolean, bundled?: string) {
    if (busy) return;
    setBusy(true);
    const show = bundled === undefined ? null : await addBundledShow(bundled);
    const room =
      show instanceof Refusal
        ? show
        : await callApi<Pick<RoomListing, 'code' | 'operatorKey'>>('/rooms', {
            key: hostKey,
            body: { rehearsal, show: show?.id, language: wantedLanguage() },
          });
    // It stays busy while the console loads, which can be slow enough for another click.
    if (!(room instanceof Refusal)) return openRoom({ ...room, rehearsal });
    setProblem(room.message);
    setBusy(false);
  }

  return (
    <main className="house-lights flex min-h-dvh flex-col items-center gap-x-14 gap-y-8 px-5 py-[8vh] xl:flex-row xl:items-start xl:justify-center">
      <div className="flex w-full max-w-xl flex-col gap-8">
        <header className="text-center">
          <h1 className="text-[clamp(1.5rem,7vw,3.25rem)]">
            <Logo />
          </h1>
          <p className="text-mist mt-3 text-lg text-balance">
            {t('You run the console, the room watches the display, and phones are the buzzers.')}
          </p>
        </header>
        <Button look="primary" size="large" autoFocus onClick={() => void create(false)}>
          {t('Create a room')}
        </Button>
        <div className="-mt-5 flex gap-3 max-sm:flex-col">
          <Button size="large" className="flex-[3] flex-col gap-0! py-2" onClick={() => void create(true)}>
            {t('Rehearse')}
            <span className="text-mist text-sm font-normal">
              {t('Try a show on this screen alone, with two pretend phones')}
            </span>
          </Button>
          {hostKey && (
            <Button
              size="large"
              className="flex-[2] flex-col gap-0! py-2"
              onClick={() => void create(true, 'junior-quiz')}
            >
              {t('Try a quiz')}
              <span className="text-mist text-sm font-normal">{t('The same, with six rounds ready to play')}</span>
            </Button>
          )}
        </div>
        {hostKey && <InEnglishNote className="-mt-6 text-center" />}
        <Problem className="-mt-5 text-center">{problem}</Problem>
        <a
          href="/shows"
          className="bg-ink-700 hover:bg-ink-600 -mt-5 rounded-xl px-5 py-3.5 text-center text-lg font-semibold"
        >
          {t('Plan an evening')}
        </a>
        <a
          href="/packs"
          className="bg-ink-700 hover:bg-ink-600 -mt-5 rounded-xl px-5 py-3.5 text-center text-lg font-semibold"
        >
          {t('Question packs')}
        </a>
        <a
          href="/leagues"
          className="bg-ink-700 hover:bg-ink-600 -mt-5 rounded-xl px-5 py-3.5 text-center text-lg font-semibold"
        >
          {t('Leagues')}
        </a>
        <p className="text-mist text-center text-sm">
          {!hostKey && `${t('The host link that Showcaller printed at its start lists every room.')} `}
          <a href="/join" className="underline">
            {t('Join as a player')}
          </a>
        </p>
      </div>
      <div className="flex w-full max-w-xl flex-col gap-5 empty:hidden">
        <RoomList hostKey={hostKey} />
        {hostKey && <KeepDays hostKey={hostKey} initial={keepDays} />}
      </div>
    </main>
  );
}
