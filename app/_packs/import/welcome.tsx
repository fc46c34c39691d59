import { FileUp } from 'lucide-react';
import { useState } from 'react';
import { msg, type Words } from '@/lib/language/words';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Picker } from './picker';
import type { OnFiles } from './use-sources';

const EXAMPLE: Words[][] = [
  // eslint-disable-next-line showcaller/prose -- the headings that the importer is sure to know
  ['Question', 'A', 'B', 'C', 'Answer'],
  [msg('Which metal is magnetic?'), msg('Copper'), msg('Nickel'), msg('metal|Silver'), msg('Nickel')],
  [msg('What is the capital of Peru?'), '', '', '', msg('Lima')],
];

interface Props {
  /** How many pictures and clips have come ahead of their questions. */
  media: number;
  onFiles: OnFiles;
  onText: (text: string) => void;
}

/** Where an import starts. */
export function Welcome({ media, onFiles, onText }: Props) {
  const [typed, setTyped] = useState('');
  return (
    <div className="flex flex-col gap-4">
      <Picker
        onFiles={onFiles}
        className="border-ink-500 hover:border-gold has-focus-visible:border-gold flex cursor-pointer flex-col items-center gap-2 rounded-2xl border-2 border-dashed px-6 py-12 text-center"
      >
        <FileUp size={44} className="text-gold" aria-hidden />
        <span className="text-2xl font-bold">{t('Drop a file here, or click to choose one')}</span>
        <span className="text-mist">
          {t(
            'Excel, CSV, JSON, plain text, or an export from Moodle, Quizlet or Anki, up to 20 MB. You see what was understood before anything is saved.',
          )}
        </span>
      </Picker>
      <div className="flex flex-wrap items-center gap-3">
        <Picker folder onFiles={onFiles}>
          {t('Choose a folder')}
        </Picker>
        <p role="status" className={media > 0 ? 'text-gold font-bold' : 'text-mist'}>
          {media > 0
            ? t(
                'Now add the questions that name {count, plural, one {that picture or clip} other {those # pictures and clips}}.',
                { count: media },
              )
            : t('With pictures or clips? Name them in a Picture or Audio column, and drop the folder or a zip of it.')}
        </p>
      </div>
      <div className="flex items-end gap-2">
        <textarea
          aria-label={t('Paste cells')}
          placeholder={t('Or paste questions here, from a spreadsheet or a document')}
          rows={3}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="field flex-1 whitespace-pre"
        />
        <Button
          size="medium"
          look={typed.trim() ? 'primary' : 'plain'}
          disabled={!typed.trim()}
          onClick={() => onText(typed)}
        >
          {t('verb|Preview')}
        </Button>
      </div>
      <figure className="card overflow-x-auto p-3 text-sm">
        <figcaption className="text-mist mb-2">
          {t('Most layouts are understood as they are. Starting from nothing, use this one:')}
        </figcaption>
        <table>
          <tbody>
            {EXAMPLE.map((cells, row) => (
              <tr key={row} translate={row === 0 ? 'no' : undefined} className="first:font-bold">
                {cells.map((cell, column) => (
                  <td key={column} className="border-ink-600 border px-3 py-1">
                    {say(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </figure>
    </div>
  );
}
