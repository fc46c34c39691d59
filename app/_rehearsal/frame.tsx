import { useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { classes } from '../_ui/classes';

interface Props extends ComponentProps<'iframe'> {
  title: string;
  /** The smallest screen that its page is laid out for. In a smaller box, it is scaled down. */
  least: { width: number; height: number };
}

export function Frame({ least, className, ...frame }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(least);
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(([entry]) => entry && entry.contentRect.height > 0 && setSize(entry.contentRect));
    if (box.current) sizes.observe(box.current);
    return () => sizes.disconnect();
  }, []);
  const scale = Math.min(1, size.width / least.width, size.height / least.height);
  return (
    <figure className={classes('flex min-h-0 min-w-0 flex-col gap-1', className)}>
      <figcaption className="caption text-mist truncate px-1 text-[11px]">{frame.title}</figcaption>
      <div ref={box} className="border-ink-600 relative min-h-0 flex-1 overflow-clip rounded-xl border-2">
        <iframe
          {...frame}
          className="absolute origin-top-left"
          style={{ width: size.width / scale, height: size.height / scale, transform: `scale(${scale})` }}
        />
      </div>
    </figure>
  );
}
