import { chordOf } from '@/lib/keys/chord';
import { byGroup } from '@/lib/keys/controls';
import { keysNow, resolveKey } from '@/lib/keys/resolve';
import { Dialog } from '../../_ui/dialog';
import { isSecondPress } from '../../_ui/press-guard';
import { ControlButton } from '../control-button';
import { CONTROLS } from '../desk';
import { Keycap } from '../keycap';
import { useDesk } from '../use-desk';

export const labelOf = (id: string): string => CONTROLS.find((control) => control.id === id)?.label ?? id;

function Keys({ title, rows }: { title: string; rows: { label: string; keys: string[] }[] }) {
  if (rows.length === 0) return null;
  return (
    <section aria-label={title} className="mb-4">
      <h3 className="caption text-gold mb-1 break-after-avoid text-xs">{title}</h3>
      <ul>
        {rows.map(({ label, keys }, place) => (
          <li key={place} className="flex break-inside-avoid items-center gap-1 py-px text-sm">
            <span className="mr-auto">{label}</span>
            {keys.map((chord) => (
              <Keycap key={chord} chord={chord} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The keys of the game in hand, with this round's first. */
export function HelpSheet({ onClose }: { onClose: () => void }) {
  const { view } = useDesk();
  const { bindings } = view.preferences;
  const bound = CONTROLS.filter(({ game }) => !game || game === view.setup.game)
    .map((control) => ({ ...control, keys: keysNow(control, view, CONTROLS) }))
    .filter(({ keys }) => keys.length > 0);
  const isNow = ([, controls]: [string, typeof CONTROLS]) =>
    controls.every(({ scenes }) => scenes) && controls.some(({ scenes }) => scenes?.includes(view.scene));
  const groups = byGroup(bound).sort((a, b) => Number(isNow(b)) - Number(isNow(a)));
  return (
    <Dialog
      title="Help"
      onClose={onClose}
      tabs={<ControlButton control="console.keys" bare />}
      onKeyDown={(event) => {
        const [meaning] = resolveKey(chordOf(event.nativeEvent) ?? '', view, CONTROLS);
        if (meaning?.id !== 'console.help' || isSecondPress()) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="gap-8 md:columns-2 lg:columns-3">
        <Keys
          title="Your chains"
          rows={bindings.chains.map(({ key, controls }) => ({
            label: controls.map(labelOf).join(', then '),
            keys: [key],
          }))}
        />
        {groups.map(([title, rows]) => (
          <Keys key={title} title={title} rows={rows} />
        ))}
      </div>
    </Dialog>
  );
}
