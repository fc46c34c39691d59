import { locale, t } from '../_language/say';

/** For wherever packs or bundled shows are listed. It draws nothing on a page that is in English. */
export const InEnglishNote = ({ className = '' }: { className?: string }) =>
  locale().startsWith('en') ? null : (
    <p className={`text-mist text-sm ${className}`}>{t('The questions that come with Showcaller are in English.')}</p>
  );
