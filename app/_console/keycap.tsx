import { chordLabel } from '@/lib/keys/chord';
import { keysNow } from '@/lib/keys/resolve';
import { classes } from '../_ui/classes';
import { CONTROLS } from './desk';
import { useDesk } from './use-desk';
import { say, t } from '../_language/say';

export const keyName = (chord: string): string =>
  chordLabel(chord, /Mac|iPad|iPhone/.test(navigator.userAgent) ? '⌘' : t('key|Ctrl'), say);

export function Keycap({ chord, large }: { chord: string; large?: boolean }) {
  return (
    <kbd
      className={classes(
        'text-ink-950 inline-grid shrink-0 place-items-center rounded-md border-[#8791bd] bg-[#eef1ff] font-sans leading-none font-bold whitespace-nowrap',
        large ? 'h-9 min-w-9 border-b-4 px-2 text-base' : 'h-5.5 min-w-5.5 border-b-2 px-1 text-xs',
      )}
    >
      {keyName(chord)}
    </kbd>
  );
}

/** The first of the keys that a control has now. */
export function KeyOf({ control: id, large }: { control: string; large?: boolean }) {
  const { view } = useDesk();
  const control = CONTROLS.find((one) => one.id === id);
  const [chord] = control ? keysNow(control, view, CONTROLS) : [];
  return chord ? <Keycap chord={chord} large={large} /> : null;
}
