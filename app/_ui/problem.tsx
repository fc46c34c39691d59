import { classes } from './classes';

/** Why something was refused, beside the thing. */
export function Problem({ children, className }: { children: string | null; className?: string }) {
  return children ? (
    <p role="alert" className={classes('text-rival font-semibold wrap-anywhere', className)}>
      {children}
    </p>
  ) : null;
}
