import { writeFileSync } from 'node:fs';
import { games } from '../lib/games';
import { KEYS_PAGE, keysPage } from './keys-page';

writeFileSync(KEYS_PAGE, await keysPage(games));
