import type { ReactNode } from 'react';
import type { Media } from '@/lib/questions/question';
import { FitText } from '../_ui/fit-text';
import { Exhibit } from './media';
import { StageSet, type Tone } from './set';

// The most that the strip under a picture holds at a size that the back row can read.
const LONGEST_QUESTION = 140;
const LONGEST_OPTION = 40;

export const isSeen = (media: Media | null | undefined): media is Media => Boolean(media && media.kind !== 'sound');

/** A wordier question keeps its game's usual scene, with the picture beside the words. */
export const fitsUnderPicture = (text: string | null, options: string[] = []): boolean =>
  (text?.length ?? 0) <= LONGEST_QUESTION && options.every(({ length }) => length <= LONGEST_OPTION);

interface Props {
  tone: Tone;
  media: Media;
  heading: string;
  /** Goes under the heading: the question, or whose turn it is. */
  caption: ReactNode;
  /** Goes at the end of the strip: the clock, or the state of the buzzers. */
  aside: ReactNode;
  /** The options. */
  children?: ReactNode;
}

/** A question's picture or video with all of the screen but a strip, which covers none of it. */
export function PictureStage({ tone, media, heading, caption, aside, children }: Props) {
  return (
    <StageSet tone={tone}>
      <Exhibit media={media} className="-mx-[5%] -mt-[54px] mb-[12px] flex-1" />
      <div className="glass flex h-[140px] shrink-0 items-center gap-[32px] px-[32px]">
        <div className="flex min-w-0 flex-1 flex-col self-stretch py-[6px]">
          <h1 className="shrink-0">
            <FitText max={32} min={24} align="start" className="caption text-gold h-[40px]">
              {heading}
            </FitText>
          </h1>
          {caption}
        </div>
        {aside}
      </div>
      {children && <div className="shrink-0 pt-[12px]">{children}</div>}
    </StageSet>
  );
}
