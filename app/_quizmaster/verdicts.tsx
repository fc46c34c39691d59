import { Check, Contrast, X } from 'lucide-react';
import { msg } from '@/lib/language/words';
import { say } from '../_language/say';
import { PadButton } from '../_phone/pad-button';
import { classes } from '../_ui/classes';
import type { Prompt } from './card';

const BUTTONS = [
  { verdict: 'wrong', name: msg('verdict|Wrong'), chord: 'ArrowLeft', Icon: X, look: 'bg-rival-deep' },
  { verdict: 'half', name: msg('verdict|Half'), chord: 'h', Icon: Contrast, look: 'bg-team-deep' },
  { verdict: 'right', name: msg('verdict|Right'), chord: 'ArrowRight', Icon: Check, look: 'bg-good-deep' },
] as const;

export function Verdicts({ prompt }: { prompt: Prompt }) {
  if (!prompt.right && !prompt.wrong) return null;
  return (
    <div className="flex shrink-0 flex-col gap-1 portrait:h-[28%] landscape:w-[28%]">
      <div className="flex min-h-0 flex-1 gap-2 landscape:flex-col-reverse roomy:gap-4">
        {BUTTONS.filter(({ verdict }) => verdict !== 'half' || prompt.half).map(
          ({ verdict, name, chord, Icon, look }) => (
            <PadButton
              key={verdict}
              action="room.judge"
              chord={chord}
              params={{ verdict, turn: prompt.turn }}
              disabled={prompt[verdict]?.blocked !== null}
              className={classes('flex min-w-0 flex-1 flex-col items-center justify-center rounded-2xl px-2', look)}
            >
              <span className="headline flex flex-wrap items-center justify-center gap-1 text-xl max-sm:text-lg roomy:text-4xl">
                <Icon aria-hidden strokeWidth={4} className="size-[1em]" /> {say(name)}
              </span>
              <span className="text-sm leading-tight font-semibold roomy:text-xl">{prompt[verdict]?.label}</span>
            </PadButton>
          ),
        )}
      </div>
      {/* Its space is kept, so that the buttons never move under a thumb. */}
      <p role="status" className="text-mist line-clamp-2 h-[2.5em] text-center text-xs leading-tight roomy:text-base">
        {prompt.right?.blocked ?? prompt.wrong?.blocked}
      </p>
    </div>
  );
}
