import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Theme } from '@/lib/room/stage/state';
import { classes } from '../_ui/classes';
import './stage.css';
import './scenery.css';

/** Scenes are laid out for at least this much room. 16:9 adds width to it, and 4:3 height. */
const LEAST = { width: 1600, height: 1080 };

/** Scales the stage to its box, so a projector and the console's miniature show the same picture. */
export function Canvas({ theme, className, children }: { theme: Theme; className: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<typeof LEAST | null>(null);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([entry]) => entry && entry.contentRect.height > 0 && setSize(entry.contentRect));
    if (box.current) sizes.observe(box.current);
    return () => sizes.disconnect();
  }, []);
  const scale = size ? Math.min(size.width / LEAST.width, size.height / LEAST.height) : 1;
  return (
    <div ref={box} className={classes('overflow-clip', className)}>
      {size && (
        <div
          // A theme's lettering has its own width, so text has to be fitted again.
          key={theme}
          data-theme={theme}
          className="stage absolute origin-top-left text-[32px] leading-tight text-white select-none"
          style={{ width: size.width / scale, height: size.height / scale, scale }}
        >
          {children}
        </div>
      )}
    </div>
  );
}
