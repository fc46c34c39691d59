import { TriangleAlert } from 'lucide-react';
import { isHeld } from '@/lib/room/stage/state';
import { t } from '../_language/say';
import { useMirror } from '../_client/use-link';
import { Button } from '../_ui/button';
import { ControlButton } from './control-button';
import { CoverBar } from './stage-status';
import { useDesk, useDeskState } from './use-desk';

export function Warnings() {
  const { desk, view } = useDesk();
  const connected = useMirror((mirror) => mirror.connected);
  const dismissed = useMirror((mirror) => mirror.dismissed);
  const warn = useDeskState((state) => state.mirrorWarning && !state.secretsHidden);
  const trouble = connected
    ? view.notSaving &&
      t('Nothing can be saved, so every action is refused: {cause}. Put that right, then carry on.', {
        cause: view.notSaving,
      })
    : (dismissed?.message ?? t('The server is not answering. Reconnecting: the show will be as you left it.'));
  if (trouble) {
    return (
      <p role="alert" className="bg-rival-deep px-4 py-2 text-center font-bold">
        {trouble}
      </p>
    );
  }
  if (isHeld(view.staging)) return <CoverBar />;
  if (!warn) return null;
  return (
    <aside className="bg-gold/15 text-gold flex items-center gap-3 px-4 py-1 text-sm font-semibold">
      <TriangleAlert size={18} className="shrink-0" />
      <p className="mr-auto">
        {t(
          'This console shows answers and other secrets. If your laptop mirrors its screen, the room sees them too: extend the screen instead.',
        )}
      </p>
      <ControlButton control="console.secrets">{t('Hide secrets')}</ControlButton>
      <Button onClick={() => desk.state.setState({ mirrorWarning: false })}>{t('It is not mirrored')}</Button>
    </aside>
  );
}
