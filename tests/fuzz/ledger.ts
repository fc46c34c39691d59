import { games } from '@/lib/games';
import { Refusal } from '@/lib/refusal';
import { tableOf } from '@/lib/engine/action-table';

/** The question or turn that a room is on, according to its game and not to the room's own count. */
function turnOf({ play }) {
  return play && `${play.serial} ${games.find(({ id }) => id === play.game).moment(play.state)}`;
}

/**
 * Knows what became of every press, without trusting receipts. Each time a press's rule runs, its number goes into the
 * room itself, so that it is saved, lost or doubled along with whatever else the rule did.
 */
export class Ledger {
  readonly presses = [];
  readonly breaches: string[] = [];
  /** As saved. */
  counted: number[] = [];
  revision = 0;
  /** Until then every press is refused, as by a game that is not ready for it. */
  refusingUntil = 0;
  private play = null;
  private readonly byTime = new Map();
  private readonly byId = new Map();
  private readonly turns = new Map();

  /** Gives the command to send. Its time of touch, made unique, is how every copy of it is known on the wire. */
  press(command) {
    let { pressedAt } = command;
    while (this.byTime.has(pressedAt)) pressedAt -= 0.01;
    const press = { number: this.presses.length, command: { ...command, pressedAt }, ack: null, arrivals: [] };
    this.presses.push(press);
    this.byTime.set(pressedAt, press);
    return press;
  }

  /** Gives the press that a packet carries, if any. */
  carriedBy(packet) {
    const [, json] = /^42\d*\["command",(.*)\]$/s.exec(packet) ?? [];
    if (!json) return null;
    const { id, pressedAt } = JSON.parse(json);
    this.byId.set(id, this.byTime.get(pressedAt));
    return this.byId.get(id);
  }

  /** The same rule, leaving its mark. */
  marking(id, rule) {
    const press = this.byId.get(id?.split(' ').at(-1));
    if (!press || !rule) return rule;
    return (room, world) => {
      if (Date.now() < this.refusingUntil) return new Refusal('not-now', 'Not yet.');
      const change = rule(room, world);
      if (change instanceof Refusal) return change;
      this.checkFresh(press, room);
      return { ...change, room: { ...change.room, counted: [...(room.counted ?? []), press.number] } };
    };
  }

  saved({ head: json, revision, put }) {
    const head = JSON.parse(json);
    const written = put.find(({ kind }) => kind === 'play');
    if (written) this.play = JSON.parse(written.json);
    const counted = head.counted ?? [];
    this.insist(new Set(counted).size === counted.length, `A press counted twice in ${counted.slice(-20)}`);
    this.insist(
      this.counted.every((number, place) => counted[place] === number),
      'A saved press was lost',
    );
    const turn = turnOf({ play: this.play });
    if (!this.turns.has(head.moment)) this.turns.set(head.moment, turn);
    this.insist(this.turns.get(head.moment) === turn, `Moment ${head.moment} was used for two turns`);
    Object.assign(this, { counted, revision });
    for (const number of counted) this.checkAnswer(this.presses[number]);
  }

  answered(press, ack) {
    press.ack = ack;
    this.checkAnswer(press);
  }

  insist(holds, breach) {
    if (!holds) this.breaches.push(breach);
  }

  private checkAnswer({ number, ack, command }) {
    if (!ack || ack.error?.code === 'no-answer') return;
    const counted = this.counted.includes(number);
    if (ack.ok) this.insist(counted, `${command.action} was acknowledged, but is not saved`);
    else this.insist(!counted, `${command.action} was refused as ${ack.error.code}, but counted`);
  }

  private checkFresh({ command: { action, moment } }, room) {
    const bound = tableOf(games).actions.get(action).momentary;
    const fresh = moment === room.moment && this.turns.get(moment) === turnOf(room);
    this.insist(!bound || fresh, `A stale ${action} from moment ${moment} landed in moment ${room.moment}`);
  }
}
