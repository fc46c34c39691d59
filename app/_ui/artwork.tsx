import { useState } from 'react';
import { classes } from './classes';
import { needsLightGround } from './dark-art';

/** Enough to judge its colours by. */
const SAMPLE = 32;

function isDark(image: HTMLImageElement): boolean {
  const context = Object.assign(document.createElement('canvas'), { width: SAMPLE, height: SAMPLE }).getContext('2d');
  context?.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  return context !== null && needsLightGround(context.getImageData(0, 0, SAMPLE, SAMPLE).data);
}

/** A busy browser draws a picture well before it reports it loaded, so what is known of one is kept for its next scene. */
const knownDark = new Set<string>();

/** A picture of the host's. Dark art on a transparent ground gets a white card, or the stage would swallow it. */
export function Artwork({ src, alt, className }: { src: string; alt: string; className: string }) {
  const [dark, setDark] = useState(knownDark.has(src));
  function judge(image: HTMLImageElement) {
    if (!knownDark.has(src) && isDark(image)) knownDark.add(src);
    setDark(knownDark.has(src));
  }
  return (
    <img
      src={src}
      alt={alt}
      onLoad={({ currentTarget }) => judge(currentTarget)}
      className={classes('object-contain', dark && 'rounded-[0.4em] bg-white p-[0.3em]', className)}
    />
  );
}
