import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Board, type Pointed } from "../board/Board";
import { ask } from "../engine/engine";
import type { Move } from "carc";
import { isPlacement } from "../game/describe";
import { save, share } from "../game/link";
import { Breakdown, Log, Players, TilesLeft } from "../game/panels";
import { sameCell, type Table } from "../game/table";
import { Tools } from "../game/Tools";
import { openStudy } from "../study/review";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { attempt } from "../ui/notice";
import { Badge } from "../ui/symbols";
import { Dock } from "./Dock";
import type { Match } from "./match";
import { sitters } from "./seats";
import { Targets } from "./Targets";

function StudyButton({ table }: { table: Table }) {
  return (
    <button onClick={() => openStudy({ game: table.record() })}>
      <Icon name="graph" /> Study this game
    </button>
  );
}

function Result({ table }: { table: Table }) {
  const { ranking = [], scores } = table.view.value.state;
  const { players } = table.rules;
  const winners = (ranking[0] ?? []).map((player) => players[player]);
  return (
    <section class="result" aria-label="Result" tabIndex={0}>
      <div>
        <h2>{winners.length > 1 ? `${winners.join(" and ")} share the win` : `${winners[0]} wins`}</h2>
        <ol class="ranking">
          {ranking.flatMap((place, i) =>
            place.map((player) => (
              <li>
                {ranking.slice(0, i).flat().length + 1}.{" "}
                <Badge player={player} colours={table.symbols.colours} />
                <span class="name">{players[player]}</span> <b>{scores[player]}</b>
              </li>
            )),
          )}
        </ol>
        <div class="row">
          <a class="button primary" href="#setup">
            New game
          </a>
          <StudyButton table={table} />
        </div>
      </div>
      <Breakdown table={table} />
    </section>
  );
}

function GameMenu({ match }: { match: Match }) {
  const { table } = match;
  const { state } = table.view.value;

  /** A game can end only between turns, so the tile in hand goes back first. */
  function end() {
    if (!state.chance && state.drawn) ask("undo", { table: table.name });
    try {
      match.play("end");
    } catch (error) {
      ask("seek", { table: table.name, to: state.moves });
      throw error;
    }
  }

  return (
    <div class="menu">
      <a class="button" href="#setup">
        <Icon name="plus" /> New game
      </a>
      <StudyButton table={table} />
      <button onClick={() => save(table.record())}>
        <Icon name="save" /> Save the record
      </button>
      <button onClick={() => void share(table.record())}>
        <Icon name="link" /> Share as a link
      </button>
      <button disabled={state.over} onClick={() => void attempt("The game cannot end just now.", end)}>
        <Icon name="check" /> End and score now
      </button>
      <p class="quiet">
        Keys: arrows choose a place, <kbd>Enter</kbd> tries and confirms it, <kbd>R</kbd> turns, <kbd>P</kbd>{" "}
        passes, <kbd>U</kbd> undoes, <kbd>H</kbd> hints, <kbd>F</kbd> lights features, <kbd>+</kbd>{" "}
        <kbd>-</kbd> <kbd>0</kbd> zoom.
      </p>
    </div>
  );
}

/** When the button in use has gone with its move, the keyboard goes on from the next choice. */
function keepFocus(selector: string) {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

export function Play({ match }: { match: Match }) {
  const { table } = match;
  const { state } = table.view.value;
  const pointed = useSignal<Pointed>(undefined);
  const shortlist = useSignal<Move[] | undefined>(undefined);
  const detailsOpen = useSignal(false);
  const closeUp = useComputed(() => {
    const moves = match.choices.value;
    if (moves.some(isPlacement)) return [];
    const cellsOf = (some: Move[]) => some.flatMap(({ cell }) => (cell ? [cell] : []));
    const latest = table.view.value.state.board.at(-1)?.cell;
    const onLatest = moves.filter(({ cell }) => sameCell(cell, latest));
    return cellsOf(onLatest.length ? [...onLatest, ...match.removals.value] : moves);
  });
  const hint = () => void attempt("There is no hint.", () => match.seekHint());

  useSignalEffect(() => {
    if (table.view.value) shortlist.value = undefined;
  });
  useLayoutEffect(() => keepFocus(".cell, .choices button:enabled, .result"), [state, shortlist.value]);
  useLayoutEffect(() => {
    if (shortlist.value) document.querySelector<HTMLElement>(".choices [data-move]")?.focus();
  }, [shortlist.value]);
  useKeys({
    r: () => match.turn(),
    u: () => match.undo(),
    h: hint,
    p: () => match.choices.value.some((move) => move.verb === "pass") && match.play("pass"),
    Escape: () => {
      match.trial.value = shortlist.value = pointed.value = undefined;
      detailsOpen.value = false;
    },
  });

  const props = { match, pointed, shortlist };
  return (
    <main class="game" data-moves-played={state.moves}>
      <h1 class="unseen">Play</h1>
      <Players table={table} roles={match.seating.bots.map((bot) => (bot && sitters.get(bot)) ?? "")} />
      <Board table={table} pointed={pointed} closeUp={closeUp}>
        <Targets {...props} />
      </Board>
      {state.over ? <Result table={table} /> : <Dock {...props} />}
      <Tools
        open={detailsOpen}
        tabs={{
          Moves: () => <Log table={table} />,
          Scores: () => <Breakdown table={table} />,
          Tiles: () => <TilesLeft table={table} />,
          Game: () => <GameMenu match={match} />,
        }}
      >
        <button onClick={() => match.undo()}>
          <Icon name="undo" /> Undo
        </button>
        <button disabled={state.chance || !match.choices.value.length} onClick={hint}>
          <Icon name="hint" /> Hint
        </button>
      </Tools>
    </main>
  );
}
