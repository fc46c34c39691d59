import type { ReactNode } from 'react';
import { chosen } from './gather';
import type { OnFiles } from './use-sources';

interface Props {
  /** It asks for a folder, and not for files. */
  folder?: boolean;
  className?: string;
  onFiles: OnFiles;
  children: ReactNode;
}

const BUTTON =
  'bg-ink-700 hover:bg-ink-600 outline-gold cursor-pointer rounded-lg px-2.5 py-1.5 text-sm font-semibold has-focus-visible:outline-2';

/** For those who would rather not drag. */
export function Picker({ folder, className = BUTTON, onFiles, children }: Props) {
  return (
    <label className={className}>
      {children}
      <input
        type="file"
        multiple
        {...(folder && { webkitdirectory: '' })}
        className="sr-only"
        onChange={({ target }) => {
          onFiles(chosen(target.files ?? []));
          target.value = '';
        }}
      />
    </label>
  );
}
