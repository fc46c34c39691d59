import type { ComponentProps } from 'react';
import { Dialog } from '../../../_ui/dialog';

/** While it is open, no key reaches the show. */
export const PanelDialog = (props: ComponentProps<typeof Dialog>) => (
  <Dialog {...props} onKeyDown={(event) => event.stopPropagation()} />
);
