import { FileUp, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { titleOf, type Item, type ItemId } from '@/lib/room/rounds/state';
import { rich, say, t } from '../_language/say';
import { kept } from '../_client/kept';
import { DropSign } from '../_packs/import/drop-sign';
import { useAttempt } from '../_packs/use-attempt';
import { chosen, UNREADABLE, type Dropped } from '../_packs/import/gather';
import { useDroppedFiles } from '../_packs/import/use-sources';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { AddBar } from './add-bar';
import { importRounds, type Imported } from './import-rounds';
import { FileButton } from './file-button';
import { ImportReport } from './import-report';
import { ItemEditor } from './item-editor';
import { ItemList } from './item-list';
import { useGameUis } from './use-game-uis';
import { usePlanning, type OnEdit } from './use-planning';
import { useStock } from './use-stock';
import { warningOf } from './words';

interface Props {
  items: Item[];
  onEdit: OnEdit;
  /** When it is a room's running order, and not a show's. */
  room?: { code: string; roundsPlayed: number; shortages: Record<ItemId, string> };
}

/** A running order, and beside it the item that is being changed. */
export function Planner({ items, onEdit, room }: Props) {
  const plan = usePlanning(onEdit);
  const [stock, uis] = [useStock(items, room?.code), useGameUis()];
  const item = items.find(({ id }) => id === plan.selected) ?? items[0];
  const warningFor = (id: ItemId) => warningOf(stock?.rounds[id], room?.shortages[id]);

  const [imports, setImports] = useState<Imported[]>([]);
  const reading = useAttempt();
  async function importAll(files: Dropped[]) {
    setImports([]);
    for await (const imported of importRounds(files)) {
      if (imported instanceof Refusal) return imported;
      if (await plan.add(imported.items)) setImports((earlier) => [...earlier, imported]);
    }
  }
  const dragging = useDroppedFiles((files) =>
    reading.attempt(Promise.resolve(files).then(importAll, () => UNREADABLE)),
  );

  // The button that removed an item has gone with it, and would take the keyboard's place too.
  const undo = useRef<HTMLButtonElement>(null);
  useEffect(() => undo.current?.focus({ preventScroll: true }), [plan.lastRemoved]);

  // On a narrow screen the form is below the list, where a tap would otherwise seem to do nothing.
  const form = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState(0);
  useEffect(() => void (opened > 0 && form.current?.scrollIntoView({ block: 'nearest' })), [opened]);

  return (
    <div className="flex gap-4 max-lg:flex-col lg:h-full lg:min-h-0">
      <div className="flex shrink-0 flex-col gap-2 lg:w-[26rem]">
        <ItemList
          items={items}
          selected={item?.id}
          roundsBefore={room?.roundsPlayed ?? 0}
          warningOf={warningFor}
          maySkip={room !== undefined}
          onSelect={(id) => {
            plan.select(id);
            setOpened(opened + 1);
          }}
          onMove={plan.move}
          onRemove={({ id }) => void plan.remove(id)}
          onSkip={plan.skip}
        />
        <p role="status" aria-label={t('Latest change')} className="sr-only">
          {say(plan.said)}
        </p>
        {plan.lastRemoved && (
          <p className="text-mist flex items-center gap-2 px-1 text-sm">
            <span className="min-w-0 flex-1 truncate">
              {rich('Removed <b>{title}</b>', {
                b: <bdi className="font-bold text-white" />,
                title: titleOf(plan.lastRemoved),
              })}
            </span>
            <Button ref={undo} className="text-white" onClick={() => void plan.restore()}>
              <Undo2 size={15} /> {t('Bring it back')}
            </Button>
          </p>
        )}
        <Problem className="px-1 text-sm">{plan.problem ?? reading.problem}</Problem>
        <AddBar onAdd={(added) => void plan.add([added])}>
          {kept('host') && (
            <FileButton
              label={t('Workbook')}
              busy={reading.busy}
              onFile={(file) => reading.attempt(importAll(chosen([file])))}
            >
              <FileUp size={15} className="text-gold" /> {t('Rounds from a workbook')}
            </FileButton>
          )}
        </AddBar>
      </div>
      <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-3">
        {imports.map((imported, place) => (
          <ImportReport key={place} imported={imported}>
            <Button onClick={() => setImports(imports.toSpliced(place, 1))}>{t('Dismiss')}</Button>
          </ImportReport>
        ))}
        <section
          key={item?.id}
          ref={form}
          aria-label={t('The chosen item')}
          className="card min-h-0 flex-1 p-4 lg:overflow-y-auto"
        >
          {item ? (
            <ItemEditor
              item={item}
              uis={uis}
              stock={stock}
              warning={warningFor(item.id)}
              onEdit={onEdit}
              onMove={plan.move}
              onCopy={() => void plan.add([item], item.id)}
            />
          ) : (
            <p className="text-mist grid h-full place-items-center p-6 text-center text-balance">
              {t(
                'An evening is a list of rounds, with intervals, slides and the standings between them. Add one, and set it up here.',
              )}
            </p>
          )}
        </section>
      </div>
      {dragging && <DropSign>{t('Drop it to add its rounds')}</DropSign>}
    </div>
  );
}
