import { Languages } from 'lucide-react';
import { LANGUAGES } from '@/lib/language/languages';
import { t } from '../../_language/say';
import { Choice } from '../../_ui/choice';
import { Setting } from '../setting';
import { useDesk } from '../use-desk';

const OPTIONS = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name] as const);

/** Each is listed under its own name, beside an icon, for whoever cannot read the one in use. */
export function LanguageSetting() {
  const { desk, view } = useDesk();
  return (
    <Setting label={t('Language')}>
      <div className="flex items-center gap-2">
        <Choice<string>
          label={t('Language')}
          value={view.language}
          options={OPTIONS}
          onChange={(language) => void desk.act('room.setLanguage', { language })}
        />
        <Languages aria-hidden size={20} className="text-mist shrink-0" />
      </div>
    </Setting>
  );
}
