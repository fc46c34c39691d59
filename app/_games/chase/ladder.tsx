import { HOME } from '@/lib/games/chase/board';
import type { RoundView } from '@/lib/games/chase/views';
import { t } from '../../_language/say';
import { PANEL } from '../../_overlay/panels';
import { classes } from '../../_ui/classes';
import { FitText } from '../../_ui/fit-text';

interface Props {
  steps: RoundView<'headToHead'>['steps'];
  stake: string;
}

function rungAt(step: number, { steps, stake }: Props): [look: string, text: string] {
  if (step === steps.chaser) return ['bg-rival-deep', '▼ ▼ ▼'];
  if (step === steps.contestant) return [step === HOME ? 'bg-good-deep' : 'bg-team-deep', stake];
  if (step === HOME) return ['bg-good-deep', t('chase|HOME')];
  return [step < steps.chaser ? 'bg-rival-deep/45' : 'bg-ink-700', ''];
}

/** The Head to Head's board, small enough for a stream's corner. */
export function Ladder(props: Props) {
  return (
    <ol aria-label={t('chase|Ladder')} className={classes(PANEL, 'enter-fade grid w-[204px] gap-[4px] p-[8px]')}>
      {Array.from({ length: HOME + 1 }, (_, step) => {
        const [look, text] = rungAt(step, props);
        return (
          <li key={step} className={classes('flex h-[42px] min-w-0', look)} style={{ marginInline: step * 3 }}>
            <FitText key={text} max={32} min={16} className="enter-pop flex-1 font-black">
              {text}
            </FitText>
          </li>
        );
      })}
    </ol>
  );
}
