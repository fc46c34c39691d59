import { Check, ChevronRight, Play, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { say, t } from '../../_language/say';
import type { ConsoleUi } from '../../_games/screens';
import { classes } from '../../_ui/classes';
import { ControlButton } from '../control-button';
import { useDesk } from '../use-desk';
import { NextItem } from './next-item';
import { nextOf } from './words';
import { titleOf } from '@/lib/room/rounds/state';

interface RowProps {
  title: string;
  mark: ReactNode;
  next?: boolean;
  faded?: boolean;
  children?: ReactNode;
}

function Row({ title, mark, next, faded, children }: RowProps) {
  return (
    <li
      aria-current={next ? 'step' : undefined}
      className={classes('flex items-center gap-1.5 py-px', next && 'text-gold font-bold', faded && 'text-mist')}
    >
      <span className="w-4 shrink-0">{mark}</span>
      <span className="mr-auto truncate" title={title}>
        <bdi>{title}</bdi>
      </span>
      {children}
    </li>
  );
}

/** In the lobby, in place of the choice of a game. */
export function OrderCard({ ui }: { ui: ConsoleUi }) {
  const { evening } = useDesk().view;
  const list = useRef<HTMLOListElement>(null);
  const next = nextOf(evening)?.id;
  useEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>('[aria-current]');
    // One item that is done stays in sight.
    box?.scrollTo({ top: row ? row.offsetTop - row.offsetHeight : box.scrollHeight });
  }, [next]);
  return (
    <section className="card flex flex-1 flex-col gap-2 px-3 py-2">
      <div className="flex items-center justify-between">
        <h2 className="caption text-mist text-xs">{t('Running order')}</h2>
        <ControlButton control="console.order">{t('verb|Change')}</ControlButton>
      </div>
      <NextItem ui={ui} />
      <ol
        ref={list}
        aria-label={t('Running order')}
        tabIndex={0}
        className="relative min-h-16 flex-[1_1_0px] overflow-y-auto text-sm"
      >
        {evening.played.map(({ id, ...item }) => (
          <Row
            key={id}
            title={say(titleOf(item))}
            faded={id !== evening.current}
            mark={
              id === evening.current ? (
                <Play size={14} aria-label={t('On now')} />
              ) : (
                <Check size={14} aria-label={t('Played')} />
              )
            }
          />
        ))}
        {evening.upcoming.map(({ id, skipped, ...item }) => (
          <Row
            key={id}
            title={say(titleOf(item))}
            next={id === next}
            faded={skipped}
            mark={id === next && <ChevronRight size={16} />}
          >
            {skipped && <span className="text-xs">{t('Skipped')}</span>}
            {evening.shortages[id] && (
              <TriangleAlert size={14} aria-label={t('Too few questions')} className="text-gold shrink-0" />
            )}
          </Row>
        ))}
      </ol>
    </section>
  );
}
