import type { Words } from '@/lib/language/words';
import { chordOf } from '@/lib/keys/chord';
import { byGroup } from '@/lib/keys/controls';
import { keysNow, resolveKey } from '@/lib/keys/resolve';
import { say, t } from '../../_language/say';
import { Dialog } from '../../_ui/dialog';
import { isSecondPress } from '../../_ui/press-guard';
import { ControlButton } from '../control-button';
import { CONTROLS } from '../desk';
import { Keycap } from '../keycap';
import { useDesk } from '../use-desk';

const labelOf = (id: string) => say(CONTROLS.find((control) => control.id === id)?.label ?? id);

export const chainText = ([first = '', ...rest]: string[]): string =>
  rest.reduce((before, id) => t('{before}, then {next}', { before, next: labelOf(id) }), labelOf(first));

function Keys({ title, rows }: { title: string; rows: { label: Words; keys: string[] }[] }) {
  if (rows.length === 0) return null;
  return (
    <section aria-label={title} className="mb-4">
      <h3 className="caption text-gold mb-1 break-after-avoid text-xs">{title}</h3>
      <ul>
        {rows.map(({ label, keys }, place) => (
          <li key={place} className="flex break-inside-avoid items-center gap-1 py-px text-sm">
            <span className="mr-auto">{say(label)}</span>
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
  const groups = byGroup(bound, say).sort((a, b) => Number(isNow(b)) - Number(isNow(a)));
  return (
    <Dialog
      title={t('Help')}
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
          title={t('Your chains')}
          rows={bindings.chains.map(({ key, controls }) => ({
            label: chainText(controls),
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
