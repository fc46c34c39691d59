import AsyncDatabase from 'libsql/promise';
import { onTestFinished, vi } from 'vitest';

/** A mock that is called for each of SQLite's commits, with the function that makes it. */
export function spyOnCommits() {
  const real = AsyncDatabase.prototype.exec;
  const commits = vi.fn((commit) => commit());
  const exec = vi.spyOn(AsyncDatabase.prototype, 'exec').mockImplementation(function (sql) {
    return sql === 'commit' ? commits(() => real.call(this, sql)) : real.call(this, sql);
  });
  onTestFinished(() => exec.mockRestore());
  return commits;
}
