// Writes a backup in the current format, for later versions to prove that they can still restore it:
//   npx tsx tests/server/write-backup-fixture.ts tests/fixtures/backups/format-N
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '@/server/store/backup/backup';
import { serve } from '@/server/cli/serve';
import { CATALOGUES } from '../support/language';
import { clientOf } from './client';
import { furnish } from './furnish';

const [name] = process.argv.slice(2);
const data = mkdtempSync(join(tmpdir(), 'showcaller-'));
const questions = join(import.meta.dirname, '../fixtures/database/questions');
const server = await serve(
  { host: '127.0.0.1', port: 0, data, questions, bundled: '', languages: CATALOGUES },
  async () => ({}),
);
const known = await furnish(clientOf(server));
await backUp({ data }, `${name}.db`);
writeFileSync(`${name}.json`, `${JSON.stringify(known, null, 2)}\n`);
await server.close();
rmSync(data, { recursive: true });
