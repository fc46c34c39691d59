import type { Words } from '@/lib/language/words';
import { say } from '../_language/say';
import { classes } from './classes';

/** Why something was refused, beside the thing. */
export function Problem({ children, className }: { children: Words | null; className?: string }) {
  return children ? (
    <p role="alert" className={classes('text-rival font-semibold wrap-anywhere', className)}>
      {say(children)}
    </p>
  ) : null;
}
