import { msg } from '@/lib/language/words';
import { t } from '../../_language/say';
import type { ConsoleUi } from '../../_games/screens';
import { Choice } from '../../_ui/choice';
import { Dialog } from '../../_ui/dialog';
import { Admission } from '../people/admission';
import { ClaimList } from '../people/claims';
import { Departed } from '../people/forget';
import { Invitation } from '../people/invitation';
import { KeptOut } from '../people/kept-out';
import { Roster } from '../people/roster';
import { Teams } from '../people/teams';
import { Jokers } from '../results/jokers';
import { Results } from '../results/results';
import { useDesk, useDeskState } from '../use-desk';
import { ActionSearch } from './action-search';
import { BrandSettings } from './brand-settings';
import { ConsoleSettings } from './console-settings';
import { GameMenu } from './game-menu';
import { GameSettings } from './game-settings';
import { HelpSheet } from './help-sheet';
import { KeyEditor } from './key-editor';
import { QuestionChooser } from './question-chooser';
import { Remotes } from './remotes';
import { RunningOrder } from './running-order';
import { ShowCheck } from './show-check';
import { SoundSettings } from './sound-settings';
import { StreamSettings } from './stream-settings';

const TABS = [
  ['settings', msg('Game')],
  ['questions', msg('Questions')],
  ['people', msg('People')],
  ['teams', msg('Teams')],
  ['jokers', msg('Jokers')],
  ['scores', msg('The night’s scores')],
  ['brand', msg('Stage')],
  ['sound', msg('Sound')],
  ['stream', msg('Streaming')],
  ['console', msg('Console')],
  ['remotes', msg('Remotes')],
  ['keys', msg('keyboard|Keys')],
] as const;

/** `ui` is null while a game's screens load. A dialog stays open through that, since it may be what changed the game. */
export function Dialogs({ ui }: { ui: ConsoleUi | null }) {
  const { desk } = useDesk();
  const open = useDeskState((state) => state.dialog);
  const close = () => desk.state.setState({ dialog: null });
  if (!open) return null;
  if (open === 'menu') return <GameMenu onClose={close} />;
  if (open === 'check') return <ShowCheck onClose={close} />;
  if (open === 'order') return <RunningOrder onClose={close} />;
  if (open === 'names') return <Admission onClose={close} />;
  if (open === 'search') return <ActionSearch onClose={close} />;
  if (open === 'help') return <HelpSheet onClose={close} />;
  return (
    <Dialog
      title={t('Settings')}
      onClose={close}
      tabs={
        <Choice
          label={t('Section')}
          value={open}
          options={TABS}
          onChange={(dialog) => desk.state.setState({ dialog })}
        />
      }
    >
      {open === 'settings' && ui && <GameSettings ui={ui} />}
      {open === 'people' && (
        <div className="flex gap-8 max-lg:flex-col lg:h-full">
          <Roster />
          <div className="flex w-64 flex-col gap-3 overflow-y-auto p-1">
            <ClaimList />
            <Invitation />
            <KeptOut />
            <Departed />
          </div>
        </div>
      )}
      {open === 'teams' && <Teams />}
      {open === 'jokers' && <Jokers />}
      {open === 'questions' && <QuestionChooser />}
      {open === 'scores' && <Results />}
      {open === 'brand' && <BrandSettings />}
      {open === 'sound' && <SoundSettings />}
      {open === 'stream' && <StreamSettings />}
      {open === 'console' && <ConsoleSettings />}
      {open === 'remotes' && <Remotes />}
      {open === 'keys' && <KeyEditor />}
    </Dialog>
  );
}
