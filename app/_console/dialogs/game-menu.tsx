import { useRef, useState } from 'react';
import type { SavePreview } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { Button } from '../../_ui/button';
import { Dialog } from '../../_ui/dialog';
import { Problem } from '../../_ui/problem';
import { checkSave, downloadSave } from '../saves';
import { useDesk } from '../use-desk';
import { SeatHanding } from './seat-handing';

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
    setProblem(checked instanceof Refusal ? `${file?.name}: ${checked.message}` : null);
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

  const items = [
    [
      'New Game',
      view.game ? 'Closes this game, and sets up another.' : 'Sets up the next game.',
      () => void leave('settings'),
    ],
    [
      'Save',
      view.game
        ? saved
          ? 'Saved among your downloads.'
          : 'Downloads this game as a file.'
        : 'There is no game to save.',
      view.game && (() => void save()),
    ],
    ['Load Saved Game', 'Resumes a file here, with whoever is in the room.', () => chooser.current?.click()],
    [
      'Quit',
      view.game ? 'Goes back to the lobby. Undo brings the game back.' : 'You are in the lobby already.',
      view.game && (() => void leave(null)),
    ],
  ] as const;

  return (
    <Dialog title={preview ? `Load ${preview.title}` : 'Menu'} small onClose={onClose}>
      {preview ? (
        <SeatHanding preview={preview} onBack={() => setPreview(null)} onLoaded={onClose} />
      ) : (
        <div className="grid grid-cols-[13rem_1fr] items-center gap-x-4 gap-y-3">
          {items.map(([label, about, act]) => (
            <div key={label} className="contents">
              <Button size="large" disabled={!act} onClick={act ?? undefined}>
                {label}
              </Button>
              <p className="text-mist">{about}</p>
            </div>
          ))}
          <input ref={chooser} type="file" hidden onChange={(event) => void check(event.currentTarget)} />
          <Problem className="col-span-2">{problem}</Problem>
        </div>
      )}
    </Dialog>
  );
}
