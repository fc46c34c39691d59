import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { games } from '@/lib/games';
import type { WrittenItem } from '@/lib/room/rounds/items';
import { newRound } from '@/lib/shows/editing';
import { say, t } from '../_language/say';
import { Button } from '../_ui/button';
import { KINDS } from './words';

const additions = (): [name: string, item: WrittenItem][] => [
  ...games.map((game): [string, WrittenItem] => [say(game.title), newRound(game, say)]),
  ...(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((kind): [string, WrittenItem] => [say(KINDS[kind]), { kind }]),
];

export function AddBar({ onAdd, children }: { onAdd: (item: WrittenItem) => void; children: ReactNode }) {
  return (
    <div
      role="group"
      aria-label={t('Add to the running order')}
      className="border-ink-700 flex flex-wrap gap-1.5 border-t px-1 pt-2.5"
    >
      {additions().map(([name, item]) => (
        <Button
          key={name}
          aria-label={t('Add {name}', { name })}
          className="gap-1! pl-1.5!"
          onClick={() => onAdd(item)}
        >
          <Plus size={15} className="text-gold" /> {name}
        </Button>
      ))}
      {children}
    </div>
  );
}
