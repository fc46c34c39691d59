import { useDesk } from './use-desk';

/** One of the preferences that is on or off. */
export function Switch({
  name,
  children,
}: {
  name: 'suggestions' | 'help' | 'effects' | 'music' | 'ceremony';
  children: string;
}) {
  const { desk, view } = useDesk();
  return (
    <label className="flex items-center gap-3 py-2">
      <input
        type="checkbox"
        checked={view.preferences[name]}
        onChange={(event) => void desk.act('room.setPreferences', { [name]: event.target.checked })}
        className="accent-gold size-5"
      />
      {children}
    </label>
  );
}
