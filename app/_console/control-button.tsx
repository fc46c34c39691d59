import type { ReactNode } from 'react';
import { whyNot } from '@/lib/keys/resolve';
import { say } from '../_language/say';
import { Button, type ButtonLook } from '../_ui/button';
import { Spoken } from '../_ui/spoken';
import { CONTROLS } from './desk';
import { KeyOf } from './keycap';
import { useDesk } from './use-desk';

interface Props extends ButtonLook {
  control: string;
  className?: string;
  /** Leaves the key to the help sheet. */
  bare?: boolean;
  /** In place of its label. */
  children?: ReactNode;
}

/** Does what the control's key does. One that cannot be used still takes a click, to say why. */
export function ControlButton({ control: id, bare, children, ...look }: Props) {
  const { desk, view } = useDesk();
  const control = CONTROLS.find((one) => one.id === id);
  if (!control) throw new Error(`There is no control "${id}".`);
  const action = view.actions.find((one) => one.control === id);
  const label = action?.label ?? say(control.label);
  const refusal = whyNot(control, view);
  return (
    <Button
      {...look}
      data-control={id}
      data-repeats={action?.repeats}
      aria-disabled={refusal !== null}
      title={say(refusal ?? label)}
      onClick={(event) => desk.pressControl(id, event.timeStamp)}
    >
      {children && <Spoken>{label}</Spoken>}
      {!bare && <KeyOf control={id} large={look.size === 'large'} />}
      {children ?? <span className="line-clamp-2 text-left leading-tight wrap-anywhere">{label}</span>}
    </Button>
  );
}
