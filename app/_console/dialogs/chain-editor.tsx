import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Chain } from '@/lib/keys/bindings';
import { byGroup, type Control } from '@/lib/keys/controls';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Keycap, keyName } from '../keycap';
import { SettingGroup } from '../setting';
import { chainText } from './help-sheet';
import { KeyCatcher } from './key-catcher';

interface Props {
  controls: Control[];
  chains: Chain[];
  onChange: (chains: Chain[]) => void;
}

export function ChainEditor({ controls, chains, onChange }: Props) {
  const [steps, setSteps] = useState<string[]>([]);
  const [picked, setPicked] = useState(controls[0]?.id ?? '');

  function finish(key: string) {
    onChange([...chains, { key, controls: steps }]);
    setSteps([]);
  }

  return (
    <SettingGroup title={t('Chains: one key for several actions')}>
      {chains.map((chain, place) => (
        <p key={place} className="flex items-center gap-2 text-sm">
          <Keycap chord={chain.key} /> {chainText(chain.controls)}
          <Button
            look="quiet"
            aria-label={t('Delete the chain on {key}', { key: keyName(chain.key) })}
            onClick={() => onChange(chains.filter((other) => other !== chain))}
          >
            <Trash2 size={14} />
          </Button>
        </p>
      ))}
      <div className="mt-1 flex flex-wrap items-center gap-2 text-sm">
        <select
          aria-label={t('Action for the chain')}
          className="field"
          value={picked}
          onChange={(event) => setPicked(event.target.value)}
        >
          {byGroup(controls, say).map(([title, group]) => (
            <optgroup key={title} label={title}>
              {group.map(({ id, label }) => (
                <option key={id} value={id}>
                  {say(label)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <Button onClick={() => setSteps([...steps, picked])}>
          {steps.length > 0 ? t('Add to the chain') : t('Start a chain')}
        </Button>
        {steps.length > 0 && (
          <>
            <span className="font-semibold">{chainText(steps)}</span>
            <KeyCatcher label={t('Choose the chain’s key')} onKey={finish}>
              <span className="text-gold underline">{t('Choose its key')}</span>
            </KeyCatcher>
            <Button look="quiet" onClick={() => setSteps([])}>
              {t('Cancel')}
            </Button>
          </>
        )}
      </div>
    </SettingGroup>
  );
}
