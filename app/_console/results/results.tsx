import { useState } from 'react';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { useDesk } from '../use-desk';
import { RoundRecord } from './record';
import { Standings } from './standings';
import { ResultsToolbar } from './toolbar';

export function Results() {
  const rounds = useDesk().view.evening.played.filter(({ round }) => round);
  const [chosen, choose] = useState<string | null>(null);
  const item = rounds.find(({ id }) => id === chosen);
  const pages = [
    { id: null, title: t('Standings') },
    ...rounds.map(({ id, title }, at) => ({ id, title: `${at + 1}. ${title}` })),
  ];
  return (
    <div className="flex h-full flex-col gap-3">
      <ResultsToolbar />
      <div className="flex min-h-0 flex-1 gap-4">
        <nav aria-label={t('Rounds')} className="flex w-44 shrink-0 flex-col gap-1 overflow-y-auto p-1">
          {pages.map(({ id, title }) => (
            <Button
              key={id}
              look={id === (item?.id ?? null) ? 'primary' : 'quiet'}
              aria-pressed={id === (item?.id ?? null)}
              title={title}
              className="shrink-0 justify-start"
              onClick={() => choose(id)}
            >
              <span className="truncate">{title}</span>
            </Button>
          ))}
        </nav>
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          {item ? <RoundRecord key={item.id} item={item} /> : <Standings />}
        </div>
      </div>
    </div>
  );
}
