import { UNTITLED_SLIDE, type Slide as Props } from '@/lib/room/rounds/state';
import { classes } from '../../_ui/classes';
import { FitText } from '../../_ui/fit-text';
import { Exhibit } from '../media';
import { after, Plate, StageSet } from '../set';
import { totalOf } from './words';

/** One line that is short enough to go under a picture. */
const CAPTION = /^.{1,80}$/u;

function Body({ words, className }: { words: string; className: string }) {
  // Several lines are a list, which reads down its left edge.
  const list = words.includes('\n');
  return (
    <p className={classes('glass enter-rise flex min-h-0 min-w-0 py-[32px]', className)} style={after(0.15)}>
      <FitText max={80} min={32} className={classes('flex-1 font-bold whitespace-pre-line', list && '*:text-start')}>
        {words}
      </FitText>
    </p>
  );
}

function Title({ max, className, children }: { max: number; className: string; children: string }) {
  return (
    <h1 className="enter-rise shrink-0">
      <FitText max={max} min={48} className={classes('headline lit', className)}>
        {children}
      </FitText>
    </h1>
  );
}

function Caption({ children }: { children: string }) {
  return (
    <FitText max={64} min={32} className="h-[90px] shrink-0 font-bold">
      {children}
    </FitText>
  );
}

function Written({ title, text }: Props) {
  const total = totalOf(text);
  return (
    <div className="mt-[64px] flex min-h-0 flex-1 flex-col justify-center gap-[28px]">
      {title && (
        <Title max={text ? 130 : 200} className={text ? 'h-[190px]' : 'h-[520px]'}>
          {title}
        </Title>
      )}
      {total ? (
        <Plate tone="gold" size={260} className="enter-slam h-[380px] [--point:96px]!" style={after(0.5)}>
          {total.figure}
        </Plate>
      ) : (
        text && <Body words={text} className="max-h-[700px] flex-1 px-[64px]" />
      )}
      {total?.line && <Caption>{total.line}</Caption>}
    </div>
  );
}

function Pictured({ title, text, media }: Required<Props>) {
  const caption = CAPTION.test(text);
  const exhibit = { media, of: 'slide' };
  if (!title && !text) return <Exhibit {...exhibit} className="-mx-[5.55%] -my-[54px] flex-1" />;
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-[20px]">
      {title && (
        <Title max={96} className="h-[120px]">
          {title}
        </Title>
      )}
      <div className="flex min-h-0 flex-1 gap-[40px]">
        <Exhibit {...exhibit} className="flex-[3]" />
        {text && !caption && <Body words={text} className="flex-[2] px-[40px]" />}
      </div>
      {caption && <Caption>{text}</Caption>}
    </div>
  );
}

export function Slide({ title: listed, text: typed, media }: Props) {
  const title = listed === UNTITLED_SLIDE ? '' : listed;
  const text = typed.trim().replace(/\n\s*\n/g, '\n\n');
  return (
    <StageSet key={title + text} tone="house">
      {media ? <Pictured {...{ title, text, media }} /> : <Written {...{ title, text }} />}
    </StageSet>
  );
}
