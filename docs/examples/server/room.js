// One game with its people, its clock and its file. It knows nothing of the network.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { Worker } from "node:worker_threads";

const thinker = new Worker(new URL("bot.js", import.meta.url));

async function think(record, bot) {
  const { port1, port2: port } = new MessageChannel();
  thinker.postMessage({ record, bot, port }, [port]);
  const [move] = await once(port1, "message");
  port1.close();
  return move;
}

/** Emits "change" once the change is on disk. */
export class Room extends EventEmitter {
  #timed; // the number of moves at which the clock was started
  #timer;
  #thinking = false;

  constructor(game, file, { clock, bot }) {
    super().setMaxListeners(0);
    // A token is the secret by which a person claims a seat again. No seat is sent `meta`.
    const { tokens = [], away = [] } = game.record().meta ?? {};
    Object.assign(this, { game, file, clock, bot, tokens, away });
    this.#goOn();
  }

  get free() {
    return this.game.scores.length - this.tokens.length;
  }

  seatOf(token) {
    return this.tokens.includes(token) ? this.tokens.indexOf(token) : "spectator";
  }

  /** What a seat is told after each change. It asks for the rest itself. */
  notice(seat) {
    const seconds = this.#timer ? (this.deadline - Date.now()) / 1000 : null;
    return { seat, token: this.tokens[seat], free: this.free, away: this.away, seconds };
  }

  /** Takes the next free seat, and tells its token before anybody hears of the change. */
  sit(tell) {
    if (this.free === 0) return;
    this.tokens.push(randomUUID());
    tell(this.tokens.at(-1));
    this.#goOn();
  }

  /** A bot plays for whoever is away. */
  setAway(seat, away) {
    this.away[seat] = away;
    this.#goOn();
  }

  /** Answers any request. The library sees to it that the seat sees and does only its own. */
  answer(seat, request) {
    const reply = this.game.seat(seat).answer(request);
    if (reply.ok && request.cmd === "play") this.#goOn();
    return reply;
  }

  #goOn() {
    const { game } = this;
    while (this.free === 0 && game.chance) game.deal();
    this.#save();
    this.#setClock();
    this.emit("change");
    const absent = this.away[game.player] || Date.now() >= this.deadline;
    if (this.#timer && absent && !this.#thinking) this.#playForAbsentee();
  }

  /** With the seed, so that the same tiles come after a restart. A kill leaves a whole file. */
  #save() {
    const meta = { tokens: this.tokens, away: this.away };
    const text = JSON.stringify({ ...this.game.record({ seed: true }), meta });
    writeFileSync(`${this.file}.new`, text, { mode: 0o600, flush: true });
    renameSync(`${this.file}.new`, this.file);
  }

  #setClock() {
    const { moves, over, player } = this.game.state();
    if (this.free > 0 || moves === this.#timed) return;
    this.#timed = moves;
    this.deadline = Date.now() + this.clock * 1000;
    clearTimeout(this.#timer);
    this.#timer = over ? null : setTimeout(() => this.setAway(player, true), this.clock * 1000);
  }

  /** Nobody gets a new clock by coming back, and the bot's move is dropped if play has gone on. */
  async #playForAbsentee() {
    const [seat, moves] = [this.game.seat(this.game.player), this.#timed];
    this.#thinking = true;
    const move = await think(seat.record(), this.bot);
    this.#thinking = false;
    if (moves === this.#timed) seat.play(move);
    this.#goOn();
  }
}
