import { Button } from '../../_ui/button';
import { Dialog } from '../../_ui/dialog';
import { useDesk } from '../use-desk';

export function RunningOrder({ onClose }: { onClose: () => void }) {
  const { desk, view } = useDesk();
  return (
    <Dialog title="Running order" onClose={onClose}>
      <ol className="flex flex-col gap-2">
        {view.evening.upcoming.map(({ id, title, skipped }) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <bdi>{title}</bdi>
            <Button onClick={() => void desk.act('room.skipItem', { item: id, on: !skipped })}>
              {skipped ? 'Put back' : 'Skip'}
            </Button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
