import { t } from '../_language/say';
import { translated } from '../_language/translated';
import { Notice } from '../_ui/notice';

export default translated('all', null, function NoSuchPage() {
  return <Notice title={t('There is no such page')} />;
});
