import type { Cluster } from '@/server/store/cluster';

/** Short, so that a server that has been behind sometimes has to read the whole room. */
const BATCHES_KEPT = 3;
const PRESENCE_LASTS = 3000;
const HINT_TAKES = 3;

export const FULL = Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });

/** One room's store, on a disk that can be slow or full, with what PostgreSQL adds for servers that share it. */
export class Database {
  slowUntil = 0;
  fullUntil = 0;
  private journal = [];
  private lock = Promise.resolve();
  private upSince = 0;
  private readonly members = new Set<Cluster>();
  private readonly presence = new Map();

  constructor(
    readonly store,
    private readonly onCommit = (_commit) => {},
  ) {}

  /** A commit's wait for the disk. */
  wait() {
    return new Promise((resolve) => setTimeout(resolve, Math.max(1, this.slowUntil - Date.now())));
  }

  async commit(code, commit) {
    if (Date.now() < this.fullUntil) throw FULL;
    await this.store.commit(code, commit);
    this.journal = [...this.journal, commit].slice(-BATCHES_KEPT);
    this.onCommit(commit);
  }

  /** One server's connection. It writes through `commit`, and lets go of the room's lock when it has `ended`. */
  connect(server: string, commit, ended: Promise<void>): Cluster {
    if (this.members.size === 0) this.upSince = Date.now();
    const cluster: Cluster = {
      server,
      upSince: this.upSince,
      onHint() {},
      news: (code, known) => this.news(code, known),
      inTurn: (code, known, decide) => {
        const turn = this.lock.then(async () => {
          const told = this.members.has(cluster) && decide(await this.news(code, known));
          if (!told) return;
          await Promise.race([commit(code, told), ended]);
          await cluster.hint({ topic: 'room', code });
        });
        this.lock = turn.catch(() => {});
        return turn;
      },
      revisions: (codes) => Promise.all(codes.map((code) => this.store.head(code))),
      share: async (company) => {
        for (const row of company) this.presence.set(server, { ...row, server, at: Date.now() });
      },
      company: async () =>
        [...this.presence.values()].filter((row) => row.server !== server && row.at > Date.now() - PRESENCE_LASTS),
      hint: async (hint) => {
        for (const other of this.members) if (other !== cluster) setTimeout(() => other.onHint(hint), HINT_TAKES);
      },
    };
    this.members.add(cluster);
    void ended.then(() => this.members.delete(cluster));
    return cluster;
  }

  private async news(code, known) {
    const batches = this.journal.filter(({ revision }) => revision > known);
    return batches[0]?.revision > known + 1 ? { stored: await this.store.load(code) } : { batches };
  }
}
