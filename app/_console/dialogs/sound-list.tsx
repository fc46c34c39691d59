import { Play, Square } from 'lucide-react';
import { useEffect, useState } from 'react';
import { msg } from '@/lib/language/words';
import { games } from '@/lib/games';
import { LONGEST } from '@/lib/room/stage/state';
import { say, t } from '../../_language/say';
import { useRecordings } from '../../_client/sound/own-sounds';
import { effectOf, type Recording } from '../../_client/sound/recording';
import { roomScore } from '../../_client/sound/room-score';
import { soundKey, type Effect, type Score, type SoundKind, type Track } from '../../_client/sound/score';
import { useSoundboard } from '../../_client/sound/use-soundboard';
import { useGameUi } from '../../_games/use-game-ui';
import { Button } from '../../_ui/button';
import { Choice } from '../../_ui/choice';
import { Problem } from '../../_ui/problem';
import { SettingGroup } from '../setting';
import { UploadButton } from '../upload';
import { useDesk } from '../use-desk';

const ROOM = 'room';
const OWNERS = [[ROOM, msg('Every game')] as const, ...games.map(({ id, title }) => [id, title] as const)];

const PREVIEW_MIX = { effects: 100, music: 100, clips: 0 };

/** Plays on this computer alone, for as long as it is on the page. */
function Preview({ sound }: { sound: Effect | Track | Recording }) {
  const board = useSoundboard(true);
  useEffect(() => {
    board?.setMix(PREVIEW_MIX);
    if (typeof sound === 'function') board?.play(sound);
    else board?.setMusic(sound);
  }, [board, sound]);
  return null;
}

interface RowProps {
  sound: string;
  label: string;
  /** Undefined for the built-in sound, or while the file loads. */
  recording: Recording | null | undefined;
  playing: boolean;
  onPreview: () => void;
}

function Row({ sound, label, recording, playing, onPreview }: RowProps) {
  const { desk, view } = useDesk();
  const [problem, setProblem] = useState<string | null>(null);
  const file = view.preferences.ownSounds[sound];
  const failedOn = view.speakers.find(({ sounding, unplayable }) => sounding && unplayable.includes(file?.id ?? ''));
  const unplayable = file && (recording === null || failedOn);
  const replace = (next: typeof file | null) => desk.submit('room.replaceSound', { sound, file: next });
  return (
    <li aria-label={label} className="border-ink-700 border-b py-1">
      <div className="flex items-center gap-2">
        <Button
          aria-label={playing ? t('Stop: {sound}', { sound: label }) : t('Preview: {sound}', { sound: label })}
          aria-disabled={file && recording === undefined}
          onClick={() => (file && recording === undefined) || onPreview()}
        >
          {playing ? <Square size={14} /> : <Play size={14} />}
        </Button>
        <span className="mr-auto">{label}</span>
        {file && <bdi className="text-gold max-w-40 truncate text-sm font-semibold">{file.name}</bdi>}
        {file && (
          <Button
            look="quiet"
            aria-label={t('Use the built-in sound: {label}', { label })}
            onClick={() => void replace(null).then(setProblem)}
          >
            {t('Built-in')}
          </Button>
        )}
        <UploadButton
          kind="sound"
          label={t('Replace: {label}', { label })}
          onAdded={(id, name) => replace({ id, name: name.slice(0, LONGEST.fileName) })}
          onProblem={setProblem}
        >
          {t('Replace')}
        </UploadButton>
      </div>
      <Problem className="text-sm">
        {problem ??
          (unplayable
            ? t('{name} cannot be played, so the built-in sound is used. Try an MP3 or WAV.', { name: file.name })
            : null)}
      </Problem>
    </li>
  );
}

function Sounds({ owner, score }: { owner: string; score: Score }) {
  const { code, preferences } = useDesk().view;
  const [previewed, setPreviewed] = useState<{ key: string; take: number; sound: Effect | Track | Recording } | null>(
    null,
  );
  const rows = (['music', 'effects'] satisfies SoundKind[]).flatMap((kind) =>
    Object.entries(score.names[kind]).map(([name, label]) => {
      const key = soundKey(owner, kind, name);
      const id = preferences.ownSounds[key]?.id;
      return {
        key,
        kind,
        id,
        builtIn: score[kind][name],
        label: kind === 'music' ? t('Music: {label}', { label }) : say(label),
      };
    }),
  );
  const recordings = useRecordings(
    code,
    rows.flatMap(({ id }) => id ?? []),
  );
  return (
    <ul className="mt-2">
      {previewed && <Preview key={previewed.take} sound={previewed.sound} />}
      {rows.map(({ key, kind, id, builtIn, label }) => {
        const recording = id ? recordings[id] : undefined;
        const playing = kind === 'music' && previewed?.key === key;
        function preview() {
          const sound = recording ? (kind === 'music' ? recording : effectOf(recording)) : builtIn;
          setPreviewed(playing || !sound ? null : { key, sound, take: (previewed?.take ?? 0) + 1 });
        }
        return <Row key={key} sound={key} label={label} recording={recording} playing={playing} onPreview={preview} />;
      })}
    </ul>
  );
}

export function SoundList() {
  const { view } = useDesk();
  const [owner, setOwner] = useState(ROOM);
  const ui = useGameUi(owner === ROOM ? view.setup.game : owner, 'display');
  const score = owner === ROOM ? roomScore : ui?.score;
  return (
    <SettingGroup title={t('Your own sounds')}>
      <Choice label={t('Sounds of')} value={owner} options={OWNERS} onChange={setOwner} />
      <p className="text-mist mt-1 text-sm">{t('A preview plays on this computer, not in the room.')}</p>
      {score && <Sounds key={owner} owner={owner} score={score} />}
    </SettingGroup>
  );
}
