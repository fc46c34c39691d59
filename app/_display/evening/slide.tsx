import type { DisplayView } from '@/lib/protocol';
import { classes } from '../../_ui/classes';
import { FitText } from '../../_ui/fit-text';
import { after, StageSet } from '../set';

export function Slide({ title, text }: NonNullable<DisplayView['slide']>) {
  const words = text.trim().replace(/\n\s*\n/g, '\n\n');
  // Several lines are a list, which reads down its left edge.
  const list = words.includes('\n');
  return (
    <StageSet key={title} tone="house">
      <div className="mt-[64px] flex min-h-0 flex-1 flex-col justify-center gap-[28px]">
        <h1 className="enter-rise shrink-0">
          <FitText
            max={words ? 130 : 200}
            min={48}
            className={classes('headline lit', words ? 'h-[190px]' : 'h-[520px]')}
          >
            {title}
          </FitText>
        </h1>
        {words && (
          <p className="glass enter-rise flex max-h-[700px] min-h-0 flex-1 px-[64px] py-[32px]" style={after(0.15)}>
            <FitText
              max={80}
              min={32}
              className={classes('flex-1 font-bold whitespace-pre-line', list && '*:text-start')}
            >
              {words}
            </FitText>
          </p>
        )}
      </div>
    </StageSet>
  );
}
