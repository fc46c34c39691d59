import { Ellipsis, Eye, EyeOff, Lock, Redo2, Undo2, Volume2, VolumeX } from 'lucide-react';
import { t } from '../_language/say';
import { Mark } from '../_ui/logo';
import { ControlButton } from './control-button';
import { Progress } from './evening/progress';
import { Secret } from './secret';
import { useDesk, useDeskState } from './use-desk';

/** The actions that have their buttons here. */
export const IN_TOP_BAR = ['room.undo', 'room.redo', 'room.mute'];

export function TopBar() {
  const { view } = useDesk();
  const hidden = useDeskState((state) => state.secretsHidden);
  return (
    <header className="border-ink-700 bg-ink-900 flex h-12 shrink-0 items-center gap-1 border-b px-3 whitespace-nowrap">
      <a href="/" target="_top" aria-label={t('The host’s menu')} title={t('The host’s menu')}>
        <Mark className="h-7" />
      </a>
      <h1 className="headline mx-2 flex items-center gap-2 text-lg">
        {view.codeHidden ? <Secret instead="····">{view.code}</Secret> : view.code}
        {view.locked && <Lock size={16} aria-label={t('Locked')} className="text-gold" />}
      </h1>
      <div className="flex min-w-0 flex-1">
        <Progress />
      </div>
      <ControlButton control="room.undo" look="quiet" bare>
        <Undo2 size={18} /> {t('Undo')}
      </ControlButton>
      <ControlButton control="room.redo" look="quiet" bare className="mr-3">
        <Redo2 size={18} /> {t('Redo')}
      </ControlButton>
      <ControlButton control="console.menu" look="quiet">
        {t('Menu')}
      </ControlButton>
      <ControlButton control="console.display" look="quiet">
        {t('screen|Display')}
      </ControlButton>
      <ControlButton control="console.people" look="quiet" />
      <ControlButton control="console.secrets" look={hidden ? 'primary' : 'quiet'}>
        {hidden ? <EyeOff size={18} /> : <Eye size={18} />} {hidden ? t('Secrets hidden') : t('Hide secrets')}
      </ControlButton>
      <ControlButton control="room.mute" look={view.muted ? 'primary' : 'quiet'}>
        {view.muted ? <VolumeX size={18} /> : <Volume2 size={18} />} {view.muted ? t('Muted') : t('Mute')}
      </ControlButton>
      {view.preferences.help && (
        <ControlButton control="console.help" look="quiet">
          {t('Help')}
        </ControlButton>
      )}
      <ControlButton control="console.settings" look="quiet">
        <Ellipsis size={22} />
      </ControlButton>
    </header>
  );
}
