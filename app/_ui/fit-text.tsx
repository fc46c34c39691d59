import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { classes } from './classes';

interface Props {
  /** Font sizes in px. Text goes below `min` only when breaking its words is not enough. */
  max: number;
  min: number;
  /** It has to give the box a size that does not depend on the text. */
  className?: string;
  align?: 'center' | 'start' | 'end';
  children: ReactNode;
}

const ALIGN = { center: 'justify-center text-center', start: 'justify-start text-start', end: 'justify-end text-end' };

const SMALLEST = 6;

/** The event with which content says that it has changed its own size. */
export const REFIT = 'refit';

const sizeOf = ({ clientWidth, clientHeight }: Element) => `${clientWidth} ${clientHeight}`;

function fit(box: HTMLElement, text: HTMLElement, min: number, max: number): void {
  const fits = (size: number) => {
    text.style.fontSize = `${size}px`;
    return text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth;
  };
  text.style.overflowWrap = 'normal';
  if (fits(max)) return;
  // A word is broken only when shrinking alone cannot do.
  if (!fits(min)) text.style.overflowWrap = 'anywhere';
  let [small, large] = [SMALLEST, max];
  while (large - small > 1) {
    const middle = Math.floor((small + large) / 2);
    if (fits(middle)) small = middle;
    else large = middle;
  }
  fits(small);
}

/** Text as large as its box allows. */
export function FitText({ max, min, className, align = 'center', children }: Props) {
  const box = useRef<HTMLSpanElement>(null);
  const fitted = useRef({ subject: '', size: '' });
  /** Each try lays the page out again, so it is done only when the text or its box has changed. */
  const refit = useEffectEvent((anyway = false) => {
    const outer = box.current;
    const text = outer?.firstElementChild;
    if (!outer || !(text instanceof HTMLElement)) return;
    const subject = `${min} ${max} ${text.innerHTML}`;
    if (!anyway && subject === fitted.current.subject) return;
    fit(outer, text, min, max);
    fitted.current = { subject, size: sizeOf(outer) };
  });
  useLayoutEffect(() => refit(), [children, min, max]);
  useLayoutEffect(() => {
    const again = () => refit(true);
    // An observer also reports the size that it begins with.
    const sizes = new ResizeObserver(([entry]) => entry && refit(sizeOf(entry.target) !== fitted.current.size));
    if (box.current) sizes.observe(box.current);
    const listening = new AbortController();
    document.fonts.addEventListener('loadingdone', again, listening);
    box.current?.addEventListener(REFIT, again, listening);
    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, []);
  return (
    <span ref={box} data-fit className={classes('flex min-h-0 min-w-0 items-center', ALIGN[align], className)}>
      {/* Unlike dir="auto", this passes over an isolated name in choosing the direction. */}
      <span className="max-w-full text-balance [unicode-bidi:plaintext]">{children}</span>
    </span>
  );
}
