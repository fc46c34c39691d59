import type { ComponentProps } from 'react';
import { classes } from './classes';

const LOOKS = {
  plain: 'bg-ink-700 hover:bg-ink-600',
  quiet: 'text-mist hover:bg-ink-700 hover:text-white',
  primary: 'bg-gold text-ink-950 hover:bg-white',
  alert: 'bg-rival-deep hover:brightness-110',
};

const SIZES = {
  small: 'min-h-8 gap-1.5 rounded-lg px-2.5 text-sm',
  medium: 'min-h-10 gap-2 rounded-lg px-4',
  large: 'min-h-14 gap-3 rounded-xl px-5 text-lg',
};

export interface ButtonLook {
  look?: keyof typeof LOOKS;
  size?: keyof typeof SIZES;
}

export function Button({ look = 'plain', size = 'small', className, ...rest }: ComponentProps<'button'> & ButtonLook) {
  const base = 'inline-flex items-center justify-center font-semibold disabled:opacity-45 aria-disabled:opacity-45';
  return <button type="button" className={classes(base, LOOKS[look], SIZES[size], className)} {...rest} />;
}
