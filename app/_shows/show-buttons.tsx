import { useState } from 'react';
import { Refusal } from '@/lib/refusal';
import type { KeptShow } from '@/lib/shows/prepared';
import { rich, t } from '../_language/say';
import { ConfirmDeletion } from '../_home/confirm-deletion';
import { openRoom } from '../_home/room-row';
import { useAttempt } from '../_packs/use-attempt';
import { createRoom, createShow, deleteShow, exportShow, findShow } from '../_planner/calls';
import { Button, type ButtonLook } from '../_ui/button';
import { Problem } from '../_ui/problem';

export const openShow = ({ id }: { id: string }) => location.assign(`/shows/${id}`);

interface DeleteProps extends ButtonLook {
  id: string;
  name: string;
  onDeleted: () => void;
}

export function DeleteButton({ id, name, onDeleted, size }: DeleteProps) {
  const [asking, setAsking] = useState(false);
  async function remove() {
    const gone = await deleteShow(id);
    if (gone instanceof Refusal && gone.code !== 'unknown-show') return gone;
    onDeleted();
  }
  return (
    <>
      <Button look="quiet" size={size} onClick={() => setAsking(true)}>
        {t('Delete')}
      </Button>
      {asking && (
        <ConfirmDeletion
          title={t('Delete this show?')}
          label={t('Delete the show')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          {rich(
            '<b>{name}</b> will be gone for good. Its question packs stay, and so do the rooms that were made from it.',
            { b: <bdi className="font-bold" />, name },
          )}
        </ConfirmDeletion>
      )}
    </>
  );
}

interface Props extends DeleteProps {
  /** Waits for unsaved changes, which a copy or a room has to have. */
  saved?: () => Promise<Refusal | null>;
  onCopied: (copy: KeptShow) => void;
}

export function ShowButtons({ saved, onCopied, look, ...show }: Props) {
  const { id, size } = show;
  const { busy, problem, attempt } = useAttempt();
  async function copy() {
    const model = (await saved?.()) ?? (await findShow(id));
    return model instanceof Refusal ? model : createShow(model.show);
  }
  const save = async () => (await saved?.()) ?? exportShow(id, show.name);
  const play = async (rehearsal: boolean) => (await saved?.()) ?? createRoom(id, rehearsal);
  const open = (rehearsal: boolean) => attempt(play(rehearsal), (room) => openRoom({ ...room, rehearsal }));
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <DeleteButton {...show} />
        <Button look="quiet" size={size} disabled={busy} onClick={() => attempt(copy(), onCopied)}>
          {t('verb|Duplicate')}
        </Button>
        <Button look="quiet" size={size} disabled={busy} onClick={() => attempt(save())}>
          {t('Save as a file')}
        </Button>
        <Button size={size} disabled={busy} onClick={() => open(true)}>
          {t('Rehearse')}
        </Button>
        <Button look={look} size={size} disabled={busy} onClick={() => open(false)}>
          {t('Create a room')}
        </Button>
      </div>
      <Problem className="w-full">{problem}</Problem>
    </>
  );
}
