import { Plus, RotateCcw, X } from 'lucide-react';
import { useState } from 'react';
import { keysOf, type Bindings } from '@/lib/keys/bindings';
import { byGroup, type Control } from '@/lib/keys/controls';
import { findClashes } from '@/lib/keys/resolve';
import { rich, say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { CONTROLS } from '../desk';
import { Keycap, keyName } from '../keycap';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';
import { ChainEditor } from './chain-editor';
import { KeyCatcher } from './key-catcher';

function ControlKeys({
  control,
  bindings,
  save,
}: {
  control: Control;
  bindings: Bindings;
  save: (bindings: Bindings) => void;
}) {
  const [{ id }, action] = [control, say(control.label)];
  const keys = keysOf(control, bindings);
  const { [id]: changed, ...others } = bindings.keys;
  const bind = (next: string[]) => save({ ...bindings, keys: { ...others, [id]: [...new Set(next)] } });
  return (
    <div className="flex break-inside-avoid items-center gap-1 text-sm">
      <span className="mr-auto">{action}</span>
      {keys.map((chord) => (
        <Button
          key={chord}
          look="quiet"
          className="min-h-7! gap-0.5! px-1!"
          aria-label={t('Take {key} off {action}', { key: keyName(chord), action })}
          onClick={() => bind(keys.filter((key) => key !== chord))}
        >
          <Keycap chord={chord} /> <X size={12} />
        </Button>
      ))}
      {changed && (
        <Button
          look="quiet"
          className="min-h-7!"
          aria-label={t('Restore the keys of {action}', { action })}
          title={t('Restore')}
          onClick={() => save({ ...bindings, keys: others })}
        >
          <RotateCcw size={14} />
        </Button>
      )}
      <KeyCatcher label={t('Add a key to {action}', { action })} onKey={(chord) => bind([...keys, chord])}>
        <Plus size={14} />
      </KeyCatcher>
    </div>
  );
}

export function KeyEditor() {
  const { desk, view } = useDesk();
  const [problem, setProblem] = useState<string | null>(null);
  const { bindings } = view.preferences;
  const save = (next: Bindings) => void desk.submit('room.setPreferences', { bindings: next }).then(setProblem);
  const clashes = findClashes(bindings, CONTROLS);
  const controls = CONTROLS.filter(({ game }) => !game || game === view.setup.game);
  return (
    <>
      <div className="bg-ink-900 sticky -top-5 z-10 -mt-2 max-h-40 overflow-y-auto pb-2">
        <Problem>{problem}</Problem>
        <ul aria-label={t('Clashes')} aria-live="polite" className="text-gold text-sm font-semibold">
          {clashes.map(({ key, between, labels }) => (
            <li key={`${key} ${between.join()}`} className="py-1">
              {rich('Clash: <key></key> is both “{first}” and “{second}”. When both can be used, it does the first.', {
                key: <Keycap chord={key} />,
                first: labels[0],
                second: labels[1],
              })}
            </li>
          ))}
        </ul>
      </div>
      <ChainEditor controls={controls} chains={bindings.chains} onChange={(chains) => save({ ...bindings, chains })} />
      <div className="lg:columns-2 gap-10">
        {byGroup(controls, say).map(([title, group]) => (
          <SettingGroup key={title} title={title}>
            {group.map((control) => (
              <ControlKeys key={control.id} control={control} bindings={bindings} save={save} />
            ))}
          </SettingGroup>
        ))}
      </div>
    </>
  );
}
