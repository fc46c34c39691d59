'use client';

import { useEffect, useState } from 'react';
import type { LeagueView } from '@/lib/league/view';
import { Refusal } from '@/lib/refusal';
import { ROWS_A_PAGE } from '@/lib/room/scores/state';
import { t } from '../_language/say';
import { useNoReload } from '../_client/use-no-reload';
import { useWakeLock } from '../_client/use-wake-lock';
import { Canvas } from '../_display/canvas';
import { Standings } from '../_display/evening/standings';
import { fillScreen, usePointerActive } from '../_display/full-screen';
import { Notice } from '../_ui/notice';
import { callLeague } from './calls';
import { Refused } from '../_ui/refused';
import { dayOf } from '../_language/dates';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

/** The latest. Any more could not be read from the back row. */
const NIGHTS_SHOWN = 8;
const TURN_AFTER = 12_000;
const ASK_AFTER = 5000;

const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ' ': 1, ArrowLeft: -1, PageUp: -1 };

/** Pages turn by themselves until the host turns one, and go round. */
function usePage(pages: number): number {
  const [{ turns, byHand }, turn] = useState({ turns: 0, byHand: false });
  useEffect(() => {
    const pressed = ({ key }: KeyboardEvent) => {
      const step = STEPS[key];
      if (step) turn((now) => ({ turns: now.turns + step, byHand: true }));
    };
    window.addEventListener('keydown', pressed);
    return () => window.removeEventListener('keydown', pressed);
  }, []);
  useEffect(() => {
    if (byHand) return;
    const timer = setInterval(() => turn((now) => ({ ...now, turns: now.turns + 1 })), TURN_AFTER);
    return () => clearInterval(timer);
  }, [byHand]);
  return ((turns % pages) + pages) % pages;
}

function Table({ league: { name, best, nights, rows, theme } }: { league: LeagueView }) {
  const page = usePage(Math.ceil(rows.length / ROWS_A_PAGE));
  const pointing = usePointerActive();
  useNoReload();
  useWakeLock();
  // It goes in the corner, and says why the columns may not add up to the total.
  const counted =
    best !== null && best < nights.length
      ? t('Best {best} of {count, plural, one {# night} other {# nights}}', { best, count: nights.length })
      : t('After {count, plural, one {one night} other {# nights}}', { count: nights.length });
  return (
    <main onClick={fillScreen} className={pointing ? undefined : 'cursor-none'}>
      <Canvas theme={theme} className="fixed inset-0 bg-black">
        <Standings
          title={name}
          brand={{ title: counted, logo: null, theme }}
          headings={nights.slice(-NIGHTS_SHOWN).map(({ date }) => dayOf(date))}
          rows={rows.map((row) => ({ ...row, rounds: row.rounds.slice(-NIGHTS_SHOWN) }))}
          page={page}
        />
      </Canvas>
    </main>
  );
}

/** For the projector. It keeps asking, so tonight's points arrive as rounds finish. */
export const LeagueDisplay = translated('all', msg('League table'), function LeagueDisplay({ id }: { id: string }) {
  const [league, setLeague] = useState<LeagueView | Refusal | null>(null);
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    async function ask() {
      const found = await callLeague(id);
      if (!wanted) return;
      // The table stays up while the server is away.
      setLeague((had) => (found instanceof Refusal && found.code !== 'unknown-league' ? (had ?? found) : found));
      // Asking again with a wrong key would count as guessing at it.
      if (!(found instanceof Refusal && found.code === 'unauthorised')) timer = setTimeout(() => void ask(), ASK_AFTER);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);
  if (!league) return null;
  if (league instanceof Refusal) return <Refused refusal={league} />;
  return league.rows.length > 0 ? (
    <Table league={league} />
  ) : (
    <Notice title={t('{name} has no points yet.', { name: league.name })} />
  );
});
