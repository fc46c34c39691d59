import { useEffect, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { splitMaths } from '@/lib/questions/maths';
import { FitText, REFIT } from '../fit-text';

type Typeset = (formula: string) => string | null;

let loaded: Typeset | null = null;

/** It shows as it was typed until the library has loaded, and in a browser that has no MathML. */
function Formula({ source }: { source: string }) {
  const [typeset, setTypeset] = useState(() => loaded);
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (!('MathMLElement' in window)) return;
    const take = (module: { typeset: Typeset }) => setTypeset(() => (loaded = module.typeset));
    import('./typeset').then(take, () => {});
  }, []);
  useLayoutEffect(() => void box.current?.dispatchEvent(new Event(REFIT, { bubbles: true })), [typeset]);
  const html = typeset?.(source);
  return html ? <span ref={box} data-maths dangerouslySetInnerHTML={{ __html: html }} /> : source;
}

/** A question's words, with what is between dollar signs typeset. */
export const Maths = ({ children }: { children: string | null | undefined }) =>
  splitMaths(children ?? '').map((part, at) => (at % 2 === 1 ? <Formula key={at} source={part} /> : part));

/** The same, as large as its box allows. */
export function FitMaths({
  children,
  ...box
}: Omit<ComponentProps<typeof FitText>, 'children'> & ComponentProps<typeof Maths>) {
  return (
    <FitText {...box}>
      <Maths>{children}</Maths>
    </FitText>
  );
}
