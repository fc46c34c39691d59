export interface Tables {
  rooms: { code: string; operatorKey: string; revision: number; head: string; updatedAt: number; aliveAt: number };
  parts: { room: string; kind: string; place: number; json: string; writtenAt: number };
  entries: { kind: string; id: string; json: string };
  /** Base64, which every database and driver treats alike. */
  blobs: { id: string; base64: string };
  /** When each question was last asked, in any room. */
  asked: { id: string; json: string; at: number };
  /** The pictures and clips that each room has uploaded or named. */
  owners: { room: string; media: string; since: number };
}

/** Well inside SQLite's limit on the values in one statement. */
export const ROWS_AT_ONCE = 500;
