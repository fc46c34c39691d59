import { ArrowDown, ArrowUp, Copy } from 'lucide-react';
import { useState } from 'react';
import type { Words } from '@/lib/language/words';
import { UNTITLED_SLIDE, type Item } from '@/lib/room/rounds/state';
import { MAX_INTERVAL_MINUTES } from '@/lib/room/stage/state';
import { changing, type Edit } from '@/lib/shows/editing';
import { t } from '../_language/say';
import { ChoiceSetting, NumberSetting } from '../_console/setting';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { Hint, LineField } from './fields';
import { RoundEditor, type RoundProps } from './round-editor';
import { SlideEditor } from './slide-editor';
import type { GameUis } from './use-game-uis';
import type { Move } from '../_ui/use-reorder';
import { gameOf, kindOf } from './words';

interface Props extends Pick<RoundProps, 'stock' | 'warning' | 'onEdit'> {
  item: Item;
  uis: GameUis;
}

function Fields({ item, uis, ...rest }: Props) {
  const change = (fields: Partial<Item>) => rest.onEdit(changing(item, () => fields));
  switch (item.kind) {
    case 'interval':
      return (
        <>
          <NumberSetting
            label={t('Minutes')}
            value={item.minutes}
            min={1}
            max={MAX_INTERVAL_MINUTES}
            onCommit={(minutes) => change({ minutes })}
          />
          <LineField label={t('Message')} value={item.message} onCommit={(message) => change({ message })} />
          <Hint>{t('The display and the phones count the minutes down. You can go on sooner or later.')}</Hint>
        </>
      );
    case 'slide':
      return <SlideEditor key={item.id} slide={item} onChange={change} />;
    case 'standings':
      return (
        <ChoiceSetting
          label={t('They are shown')}
          value={item.reveal}
          options={[
            [false, t('All at once')],
            [true, t('From the bottom, one by one')],
          ]}
          onChange={(reveal) => void change({ reveal })}
        />
      );
    case 'round': {
      const game = gameOf(item);
      return game && <RoundEditor round={item} game={game} ui={uis[game.id]} {...rest} />;
    }
  }
}

export function ItemEditor({ onMove, onCopy, onEdit, ...props }: Props & { onMove: Move; onCopy: () => void }) {
  const { item } = props;
  const [problem, setProblem] = useState<Words | null>(null);
  // A field shows its own refusal, but a button has nowhere to.
  async function edit(change: Edit) {
    const clicked = document.activeElement?.matches('button, select, [type=checkbox]');
    const refused = await onEdit(change);
    setProblem(clicked ? refused : null);
    return refused;
  }
  return (
    <>
      <header className="mb-1 flex flex-wrap items-center gap-1">
        <h3 className="caption text-gold flex-1 text-sm max-sm:basis-full">{kindOf(item)}</h3>
        <Button look="quiet" onClick={() => onMove(item.id, (from) => from - 1)}>
          <ArrowUp size={15} /> {t('move|Earlier')}
        </Button>
        <Button look="quiet" onClick={() => onMove(item.id, (from) => from + 1)}>
          <ArrowDown size={15} /> {t('move|Later')}
        </Button>
        <Button look="quiet" onClick={onCopy}>
          <Copy size={15} /> {t('verb|Copy')}
        </Button>
      </header>
      <LineField
        label={t('Title')}
        value={item.kind === 'slide' && item.title === UNTITLED_SLIDE ? '' : item.title}
        onCommit={(title) => edit(changing(item, () => ({ title })))}
      />
      <Fields {...props} onEdit={edit} />
      <Problem className="bg-ink-900 sticky -bottom-4 py-2">{problem}</Problem>
    </>
  );
}
