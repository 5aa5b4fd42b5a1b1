import { badRequest, CarcError, IllegalMoveError } from "./errors.js";
import type { Viewer } from "./generated/protocol.js";
import type { Command, Watch } from "./session.js";
import { Table } from "./table.js";

type Sender = (cmd: Command, members: object, watch?: Watch) => object;

const DEEPEST_REQUEST = 68;
const SEARCH_MILLISECONDS = 100;

/** JSON.parse reads values so deep that JSON.stringify would overflow the stack. */
function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((each) => nestsWithin(each, levels - 1));
}

/** A game as one player or a spectator has it: it shows and allows only what that seat may. */
export class Seat extends Table {
  readonly #sender: Sender;

  /** @internal */
  constructor(
    readonly seat: Viewer,
    sender: Sender,
  ) {
    super();
    this.#sender = sender;
  }

  protected send(cmd: Command, members: object, watch?: Watch): object {
    return this.#sender(cmd, { ...members, seat: this.seat }, watch);
  }

  /** The protocol's reply, or its refusal, to the parsed JSON that a client has sent. So that no
   * client holds up the server, a search is cut short after 100 ms, unless you give `cancelled`. */
  answer(request: unknown, watch: Watch = {}): { ok: boolean; id?: unknown } {
    const { cmd, id, ...members } = Object(request) as Record<string, unknown>;
    const until = performance.now() + SEARCH_MILLISECONDS;
    const limited = { ...watch, cancelled: watch.cancelled ?? (() => performance.now() > until) };
    try {
      if (!nestsWithin(request, DEEPEST_REQUEST))
        throw new CarcError(
          `a request is nested ${String(DEEPEST_REQUEST)} deep at most`,
          "too-large",
        );
      if (typeof cmd !== "string") throw badRequest('a request is an object with a "cmd"');
      return { ok: true, id, ...this.send(cmd as Command, members, limited) };
    } catch (error) {
      if (!(error instanceof CarcError)) throw error;
      const rule = error instanceof IllegalMoveError ? error.rule : undefined;
      const refusal = { error: error.message, code: error.code, rule };
      return { ok: false, id: nestsWithin(id, DEEPEST_REQUEST) ? id : undefined, ...refusal };
    }
  }
}
