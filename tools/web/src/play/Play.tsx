import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { PastMove } from "carc";
import { isPlacement, type View } from "carc/board";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { Stage } from "../board/stage";
import { traces } from "../game/describe";
import { Log } from "../game/Log";
import { RulesInBrief, Standings, TilesLeft } from "../game/panels";
import { Players } from "../game/Players";
import { Tools } from "../game/Tools";
import type { GameContent, Item } from "../library/items";
import { pick } from "../ui/dialog";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { attempt } from "../ui/notice";
import { Dock } from "./Dock";
import { GameMenu, StudyButton } from "./GameMenu";
import { Match } from "./match";
import { sitterLabel } from "./seats";
import { swaps } from "./swap";

function Result({ table }: Pick<Match, "table">) {
  const { ranking = [] } = table.view.value.state;
  const winners = (ranking[0] ?? []).map((player) => table.rules.players[player]);
  return (
    <section class="result" aria-label="Result" tabIndex={0}>
      <div class="row">
        <h2>{winners.length > 1 ? `${winners.join(" and ")} share the win` : `${winners[0]} wins`}</h2>
        <a class="button primary" href="#setup">
          New game
        </a>
        <StudyButton table={table} />
      </div>
      <Standings table={table} />
    </section>
  );
}

async function swap(match: Match, index: number) {
  const { table } = match;
  const options = swaps(table.record(), index);
  const chosen = await pick(
    "Which tile was it, and how does it lie?",
    options,
    ({ tile, rotation }) => <img src={table.picture(tile, rotation)} alt={table.describe(tile, rotation)} />,
    options.length
      ? "With each of these, all later moves stay as they are."
      : "No other tile leaves the later moves legal. Undo goes back to it.",
  );
  if (chosen) match.rewrite(chosen.moves);
}

/** When the button in use has gone with its move, the keyboard goes on from the next choice. */
function keepFocus({ board }: Stage) {
  if (document.activeElement !== document.body) return;
  const next = document.querySelector<HTMLElement>(".choices button:enabled, .result");
  (board.view.moves?.some(isPlacement) ? board : next)?.focus({ preventScroll: true });
}

export function Play({ item }: { item: Item<GameContent> }) {
  const match = useMemo(() => new Match(item), []);
  const stage = useMemo(() => new Stage(match.table, (move) => match.play(move)), []);
  const { table } = match;
  const { board, shortlist } = stage;
  const { state, log } = table.view.value;
  const { bots, byHand, aids } = match.seating.value;
  const detailsOpen = useSignal(false);
  /** The move that was clicked in the list, until the next is played. */
  const recalled = useSignal<{ index: number; among: PastMove[] } | undefined>(undefined);
  const current = useComputed(() =>
    recalled.value?.among === table.view.value.log ? recalled.value.index : undefined,
  );
  const overlay = useComputed((): Partial<View> => {
    const { log, state } = table.view.value;
    const past = log[current.value ?? -1];
    const cell = past?.cell ?? (past?.chance ? log[(current.value ?? 0) + 1]?.cell : undefined);
    return {
      moves: match.choices.value,
      ...traces(table, past ? [past] : state.over ? [] : match.recent.value),
      ...(cell && { outlines: [{ cell, colour: "var(--gold)" }] }),
      ...(!match.seating.value.aids && { dead: [] }),
    };
  });
  const advised = useComputed(() => (match.hint.value === "sought" ? undefined : match.hint.value));
  const hint = () => void attempt("There is no hint.", () => match.seekHint());

  function recall(index: number) {
    const move = log[index];
    recalled.value = { index, among: log };
    detailsOpen.value = false;
    if (move?.at) board.reveal(move.at);
  }

  const swapButton = (move: PastMove, index: number) =>
    byHand &&
    move.chance &&
    move.tile && (
      <button aria-label={`Swap the tile of move ${index + 1}`} onClick={() => void swap(match, index)}>
        Swap
      </button>
    );

  useEffect(() => () => match.close(), []);
  useSignalEffect(() => {
    const move = advised.value;
    if (move && isPlacement(move)) board.tryAt(move.cell, move.rotation);
  });
  useLayoutEffect(() => keepFocus(stage), [state, shortlist.value]);
  useLayoutEffect(() => {
    if (shortlist.value) document.querySelector<HTMLElement>(".choices [data-move]")?.focus();
  }, [shortlist.value]);
  useKeys({
    r: () => board.turn(),
    u: () => match.undo(),
    y: () => match.redo(),
    h: hint,
    p: () => match.choices.value.some((move) => move.verb === "pass") && match.play("pass"),
    Escape: () => {
      board.tryAt(undefined);
      stage.clear();
      detailsOpen.value = false;
    },
  });

  const alone = table.rules.players.filter((_, seat) => !bots[seat]).length === 1;
  const roles = table.rules.players.map((_, seat) =>
    bots[seat] ? sitterLabel(bots[seat]) : alone ? "you" : "",
  );
  return (
    <main class="game" data-moves-played={state.moves}>
      <h1 class="unseen">Play</h1>
      <Players table={table} roles={roles} viewer={match.viewer.value} aids={aids} />
      <Board stage={stage} overlay={overlay} advised={advised} explains={aids} />
      {state.over ? <Result table={table} /> : <Dock match={match} stage={stage} />}
      <Tools
        stage={stage}
        open={detailsOpen}
        tabs={{
          Moves: () => (
            <Log table={table} moves={log} current={current.value} choose={recall} extra={swapButton} />
          ),
          Scores: () => <Standings table={table} aids={aids} />,
          Tiles: () => (aids ? <TilesLeft table={table} /> : <p class="quiet">The aids are off.</p>),
          Rules: () => <RulesInBrief table={table} />,
          Game: () => <GameMenu match={match} />,
        }}
      >
        <button onClick={() => match.undo()}>
          <Icon name="undo" /> <span>Undo</span>
        </button>
        <button disabled={!match.future.value.length} onClick={() => match.redo()}>
          <Icon name="redo" /> <span>Redo</span>
        </button>
        {aids && (
          <button disabled={state.chance || !match.choices.value.length} onClick={hint}>
            <Icon name="hint" /> <span>Hint</span>
          </button>
        )}
      </Tools>
    </main>
  );
}
