import type { ComponentProps } from 'react';
import { Button } from './button';

/** Ignores the second half of a double click, which may have been aimed at whatever was here before it. */
export function OnceButton({ onClick, ...rest }: ComponentProps<typeof Button>) {
  return <Button {...rest} onClick={(event) => event.detail < 2 && onClick?.(event)} />;
}
