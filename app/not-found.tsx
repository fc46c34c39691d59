'use client';

import { t } from './_language/say';
import { translated } from './_language/translated';
import { Notice } from './_ui/notice';

export default translated('phone', null, function NotFound() {
  return <Notice title={t('There is no such page')} />;
});
