/* An expansion's hooks, and what they can do. Include <carc/expansion.h>. */
#ifndef CARC_HOOK_H
#define CARC_HOOK_H

#include <carc/board.h>
#include <carc/feature.h>
#include <carc/filter.h>
#include <carc/game.h>
#include <carc/value.h>

CARC_BEGIN_DECLS

/* Each of these is valid only during the call that receives it. */
typedef struct carc_ctx carc_ctx;     /* a hook's view of one game; const where it may not write */
typedef struct carc_offer carc_offer; /* the moves of one step */
typedef struct carc_tally carc_tally; /* the score of one feature for one player */

/* A tile that is about to be laid, whether it was drawn or not. */
typedef struct carc_placement {
    int tile;
    carc_cell cell;
    int rotation;
    unsigned misfits; /* `1U << port` for each of N, E, S and W that does not match its neighbour */
} carc_placement;

/* ---- Hooks. Those of one kind run in the order of their expansions' names. ----
 * A hook may ask the game anything that does not run hooks of its own kind again. So an offer or a
 * veto must not ask for the legal moves, nor a score hook for a feature's worth or points. A string
 * that a hook gives to the engine must live as long as the expansion. */

/* Adds moves to a step. May run many times for one position, and must offer the same each time. */
typedef void carc_offer_hook(const carc_ctx *ctx, carc_offer *offer);

/* Returns the rule that `move` breaks, or NULL. Sees only moves that are legal but for vetoes. */
typedef const char *carc_veto_hook(const carc_ctx *ctx, carc_move move);

/* Carries out a legal move of the expansion's own verb. */
typedef void carc_apply_hook(carc_ctx *ctx, carc_move move);

/* Reacts to something that has just happened. */
typedef void carc_event_hook(carc_ctx *ctx, const carc_event *event);

/* Changes the score of the feature at `spot` for `player`, who has a follower on it. `player` is
 * CARC_NONE when the question is what the feature is worth to anybody. It also runs for queries, so
 * it does not mean that the feature is being scored. */
typedef void carc_score_hook(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally);

/* Runs each time that the turn comes to its step, before any move is offered there. */
typedef void carc_step_hook(carc_ctx *ctx);

/* The strength of a follower on the board. */
typedef int carc_weight_hook(const carc_ctx *ctx, int figure);

/* Returns a number for `player`, who is tied for the majority on the feature at `spot`. The highest
 * wins. */
typedef int carc_tiebreak_hook(const carc_ctx *ctx, carc_spot spot, int player);

/* Whether the site at `spot` has room for a follower of that kind. */
typedef bool carc_site_hook(const carc_ctx *ctx, carc_spot spot, int figure_kind);

/* Whether `spot` is taken, so that no follower may be put there. `taken` is the previous hook's
 * answer; the first hook is told whether the feature holds a follower. */
typedef bool carc_taken_hook(const carc_ctx *ctx, carc_spot spot, bool taken);

/* A judge returns the rule that a placement breaks, or NULL. If it has allowed one with misfits,
 * its mend hook runs once the tile lies, and must put them right. */
typedef const char *carc_judge_hook(const carc_ctx *ctx, const carc_placement *placement);
typedef void carc_mend_hook(carc_ctx *ctx, const carc_placement *placement);

/* ---- In any hook. ---- */

/* The game, the expansion's config, and its private state in this game. The state is NULL if
 * `state_size` is 0. Config and state are aligned as malloc's. */
const carc_game *carc_ctx_game(const carc_ctx *ctx);
const void *carc_ctx_config(const carc_ctx *ctx);
const void *carc_ctx_state(const carc_ctx *ctx);

/* ---- In an offer hook. A malformed offer is dropped, and carc_audit names it. ---- */

/* Offers a move of one of the expansion's own verbs. Offer no move twice. If any compulsory move
 * survives the vetoes, only the compulsory ones are legal. */
void carc_offer_move(carc_offer *offer, const carc_move_def *def, bool compulsory);

/* The same for a verb that takes CARC_ARG_FIGURE, with a player's figure on the board. Figures of
 * one kind and owner on one spot give a single move, so offer all of those or none. */
void carc_offer_figure(carc_offer *offer, int verb, int figure, bool compulsory);

/* Offers a move for everything that passes the filter: for each figure if the verb takes
 * CARC_ARG_FIGURE, and otherwise for each spot or tile. What the verb cannot name is left out. This
 * is faster than a loop, since a random move needs no list. A veto on the verb can narrow it.
 *
 * When spots are offered, the filter's `kinds` are figures to bring on: a spot is offered for each
 * kind that may be put there. If the verb takes a kind, the default is the followers in the
 * deciding player's supply.
 *
 * `verb` may be CARC_VERB_PUT if the expansion has declared "put". Several expansions may offer the
 * same put. */
void carc_offer_each(carc_offer *offer, int verb, const carc_filter *filter, bool compulsory);

/* In a declared step, offers one outcome of a CARC_TRAIT_BY_CHANCE verb, with odds in proportion to
 * `weight`, from 0 to 65535. A `tile` of CARC_ANY stands for each copy that could be drawn. */
void carc_offer_chance(carc_offer *offer, const carc_move_def *def, int weight);

/* In a declared step, offers for a figure of that kind every move that the action would offer for
 * it now, other expansions' moves included. */
void carc_offer_further_put(carc_offer *offer, int figure_kind);

/* In a declared step, lets `player` decide in place of the turn's player. Call it before you offer
 * any move. */
void carc_offer_player(carc_offer *offer, int player);

/* ---- In a score hook:
 *     worth  = (void ? 0 : units * rate) + extra, halved and rounded up for each halving, + prize
 *     points = (majority ? worth : 0) + bonus ---- */

/* Each changes one part of that sum, under a name that explains it to the players. An amount of 0
 * changes nothing, and is not shown. */
void carc_tally_units(carc_tally *tally, int units, const char *name);
void carc_tally_rate(carc_tally *tally, int rate, const char *name);
void carc_tally_extra(carc_tally *tally, int points, const char *name);
void carc_tally_prize(carc_tally *tally, int points, const char *name);
void carc_tally_bonus(carc_tally *tally, int points, const char *name);
void carc_tally_void(carc_tally *tally, const char *name);
void carc_tally_halve(carc_tally *tally, const char *name);

/* ---- Services, for the hooks that may write. ----
 * Each change raises its event at once, so other hooks may run before the call returns. A call that
 * names a figure, player, value or place that does not exist does nothing, and carc_audit reports
 * it. A `reason` is a word for the event, such as "toll"; NULL gives the expansion's name. */

/* Set a named value, and add to one; see <carc/value.h>. */
void carc_ctx_set_value(carc_ctx *ctx, int value, carc_key key, int amount);
void carc_ctx_add_value(carc_ctx *ctx, int value, carc_key key, int amount);

/* The expansion's private state in this game, for writing. Its bytes are part of the position's
 * hash, so equal positions need equal bytes: keep cells and spots in it rather than figure numbers,
 * and zero what no longer matters. Prefer a named value, which apps and stored positions can
 * see. */
void *carc_ctx_edit_state(carc_ctx *ctx);

/* Figures. A player's figure is in supply, on a spot, or held by a player. */

/* Takes a figure of that kind from `player`'s supply and stands it on `spot`, whoever else is
 * there. No veto is asked; see carc_game_check_put. */
void carc_ctx_put(carc_ctx *ctx, int player, int figure_kind, carc_spot spot);

/* Returns a figure to its supply, from the board or from its holder, without points. Does nothing
 * if it is there already. */
void carc_ctx_send_home(carc_ctx *ctx, int figure, const char *reason);

/* Takes a player's figure off the board, without points, for `holder` to keep. */
void carc_ctx_hold(carc_ctx *ctx, int figure, int holder, const char *reason);

/* Stands a neutral figure on `spot` or, if that is 0, on the tile at `cell`. */
void carc_ctx_move_neutral(carc_ctx *ctx, int figure, carc_cell cell, carc_spot spot);

/* Points. */

/* Gives points, which may be negative. `spot` is where they were earned, or 0. */
void carc_ctx_award(carc_ctx *ctx, int player, int points, carc_spot spot, const char *reason);

/* Scores a feature now, as it stands, and sends its followers home. The second call leaves that to
 * this turn's scoring, so make it before the scoring. */
void carc_ctx_score(carc_ctx *ctx, carc_spot spot);
void carc_ctx_score_later(carc_ctx *ctx, carc_spot spot);

/* Turns a complete feature into a site before it is scored, as when a city becomes a castle. Its
 * spots keep their names, but filters and score hooks see a CARC_SITE, and it shelters its figures.
 * It pays only when carc_ctx_score is called for it, and only what score hooks add. */
void carc_ctx_retire(carc_ctx *ctx, carc_spot spot, const char *reason);

/* The board. These do nothing during scoring. What they complete is paid at the next scoring. */

/* Lays a tile from carc_setup_blank_tile on an open cell, in a step that comes in place of a draw.
 * The turn goes on as after `place`. */
void carc_ctx_lay_tile(carc_ctx *ctx, int tile, carc_cell cell);

/* Adds a segment from carc_setup_overlay to a laid tile, if carc_game_can_overlay. */
void carc_ctx_overlay(carc_ctx *ctx, carc_cell cell, int overlay, const char *reason);

/* Joins two roads, cities or fields into one feature, wherever they lie. Any earlier link of either
 * spot is dropped. With 0 for `other`, it only drops the link of `spot`. The setup must have called
 * carc_setup_links. */
void carc_ctx_link(carc_ctx *ctx, carc_spot spot, carc_spot other, const char *reason);

/* The deck. These do nothing in a hook on turn-began, since the draw has been chosen by then. */

/* Where a tile can be, beside the board and the players' hands. */
enum { CARC_DECK = -3, CARC_ASIDE = -4 };

/* Moves one copy of `tile`. `from` is CARC_DECK, if the tile could be drawn now, or CARC_ASIDE.
 * `to` is CARC_ASIDE, or a player for whom carc_game_hand has no tile. The tile is then that
 * player's next draw, and the game does not end before it.
 *
 * With CARC_ANY for `tile`, a tile that nobody ever sees is set aside. The deck then ends one draw
 * sooner, and the odds of each tile stay the same. */
void carc_ctx_move_tile(carc_ctx *ctx, int tile, int from, int to);

/* Makes the engine ask the vetoes on `draw` again before the next draw. Call it whenever their
 * answer may have changed. */
void carc_ctx_review_draws(carc_ctx *ctx);

/* The turn. */

/* Makes a CARC_WHEN_CALLED step come next, for the player who decides now. Afterwards the turn goes
 * on where it was. If several steps are called, they come in their `order`. */
void carc_ctx_call_step(carc_ctx *ctx, int step);

/* Gives the turn's player one more turn after this one. Grants add up. */
void carc_ctx_grant_turn(carc_ctx *ctx, const char *reason);

CARC_END_DECLS
#endif
