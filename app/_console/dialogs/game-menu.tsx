import { useRef, useState } from 'react';
import type { SavePreview } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Dialog } from '../../_ui/dialog';
import { Problem } from '../../_ui/problem';
import { checkSave, downloadSave } from '../saves';
import { useDesk } from '../use-desk';
import { SeatHanding } from './seat-handing';

interface ItemProps {
  label: string;
  /** What it does, or why it cannot. */
  children: string;
  disabled?: boolean;
  onClick: () => void;
}

function Item({ label, children, ...button }: ItemProps) {
  return (
    <>
      <Button size="large" {...button}>
        {label}
      </Button>
      <p className="text-mist">{children}</p>
    </>
  );
}

export function GameMenu({ onClose }: { onClose: () => void }) {
  const { desk, view } = useDesk();
  const chooser = useRef<HTMLInputElement>(null);
  const [preview, setPreview] = useState<SavePreview | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [saved, setSaved] = useState(false);

  async function check(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    const checked = file && (await checkSave(view.code, file));
    // Choosing the same file again has to count as a change.
    input.value = '';
    setProblem(checked instanceof Refusal ? `${file?.name}: ${say(checked.message)}` : null);
    if (checked && !(checked instanceof Refusal)) setPreview(checked);
  }

  async function save() {
    const refused = await downloadSave(view.code, view.setup.game);
    setProblem(refused);
    setSaved(!refused);
  }

  async function leave(next: 'settings' | null) {
    const refused = view.game ? await desk.submit('room.endGame', {}) : null;
    if (refused) setProblem(refused);
    else desk.state.setState({ dialog: next });
  }

  const aboutSaving = saved ? t('Saved among your downloads.') : t('Downloads this game as a file.');

  return (
    <Dialog title={preview ? t('Load {title}', { title: preview.title }) : t('Menu')} small onClose={onClose}>
      {preview ? (
        <SeatHanding preview={preview} onBack={() => setPreview(null)} onLoaded={onClose} />
      ) : (
        <div className="grid items-center gap-x-4 gap-y-3 sm:grid-cols-[13rem_1fr]">
          <Item label={t('New Game')} onClick={() => void leave('settings')}>
            {view.game ? t('Closes this game, and sets up another.') : t('Sets up the next game.')}
          </Item>
          <Item label={t('Save')} disabled={!view.game} onClick={() => void save()}>
            {view.game ? aboutSaving : t('There is no game to save.')}
          </Item>
          <Item label={t('Load Saved Game')} onClick={() => chooser.current?.click()}>
            {t('Resumes a file here, with whoever is in the room.')}
          </Item>
          <Item label={t('Quit')} disabled={!view.game} onClick={() => void leave(null)}>
            {view.game ? t('Goes back to the lobby. Undo brings the game back.') : t('You are in the lobby already.')}
          </Item>
          <input ref={chooser} type="file" hidden onChange={(event) => void check(event.currentTarget)} />
          <Problem className="col-span-full">{problem}</Problem>
        </div>
      )}
    </Dialog>
  );
}
