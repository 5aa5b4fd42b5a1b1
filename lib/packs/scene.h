/* What a rule is about while it is carried out, and the questions that it asks there. */
#ifndef CARC_PACKS_SCENE_H
#define CARC_PACKS_SCENE_H

#include "tiles/pack/pack.h"

/* A pack in one set of rules: its expansion's config. */
typedef struct carc_binding {
    const carc_pack *pack; /* first, as the expansion's `user` */
    /* By name: the index of a mark, kind of figure or value, or an option's value. The figures of
     * other expansions may be declared later, and are looked up each time. */
    int names[CARC_PACK_NAMES];
    int corner_verbs[CARC_PACK_NAMES];
    int verbs[CARC_PACK_RULES], steps[CARC_PACK_RULES]; /* of rules with a move */
    int throw_verbs[CARC_PACK_THROWS], throw_steps[CARC_PACK_THROWS];
    int dealt[CARC_PACK_THROWS][CARC_PACK_FACES]; /* values */
    int moment_steps[CARC_MOMENTS];
    int new_figures; /* a value: on each spot, a bit for each player who has just put a figure there
                      */
    int waiting[CARC_PACK_THROWS]; /* values: the spots for which a die is still to be thrown */
} carc_binding;

enum { CARC_SCENE_FEATURES = 48, CARC_PACK_PLAYERS = 8 };

/* Features that count as one. While a tile is only proposed, they have some of its segments too. */
typedef struct carc_group {
    int count;
    unsigned segments;
    bool complete, unfinished; /* some are */
    carc_spot spots[CARC_SCENE_FEATURES];
} carc_group;

typedef struct carc_scene {
    const carc_binding *self;
    const carc_game *game;
    const carc_placement *proposed; /* or NULL */
    int you, figure;                /* or CARC_NONE */
    carc_cell cell;
    carc_spot spot;          /* or 0 */
    const carc_group *group; /* the rule's feature; if NULL, that of `spot` */
} carc_scene;

/* One of some things: a figure with where it stands, a tile, or a feature by one of its spots. */
typedef struct carc_thing {
    int figure;
    carc_cell cell;
    carc_spot spot;
    int count; /* of marks; otherwise 1 */
} carc_thing;

/* Shows `visit` each, until that returns true. Returns whether it did. It may change the game. */
typedef bool carc_thing_visitor(const carc_scene *scene, const carc_thing *thing, void *user);
bool carc_each_thing(const carc_scene *scene, const carc_things *things, carc_thing_visitor *visit,
                     void *user);

/* Whether one tile is among some tiles, and a spot of a feature among some features. */
bool carc_is_among_tiles(const carc_scene *scene, const carc_things *tiles, carc_cell cell);
bool carc_is_among_spots(const carc_scene *scene, const carc_things *features, carc_spot spot);

/* ---- Regions. ---- */

/* The scene's features, which may be kept in `room`. */
const carc_group *carc_group_of(const carc_scene *scene, carc_group *room);

/* The tile on a cell, the proposed one included, or CARC_NONE. */
int carc_tile_on(const carc_scene *scene, carc_cell cell);

/* Whether a cell lies in a region; and a spot, which for a feature must be part of it. */
bool carc_covers(const carc_scene *scene, const carc_where *where, carc_cell cell);
bool carc_covers_spot(const carc_scene *scene, const carc_where *where, carc_spot spot);

/* Shows `visit` each cell of a region that has a tile or, for a shape, that has none. */
typedef bool carc_cell_visitor(const carc_scene *scene, carc_cell cell, void *user);
bool carc_each_cell(const carc_scene *scene, const carc_where *where, bool empty,
                    carc_cell_visitor *visit, void *user);

/* Lists the features that a rule on a proposed tile is about, as they would be. */
enum { CARC_PROPOSED_GROUPS = 32 };
int carc_find_prospects(const carc_scene *scene, const carc_rule *rule,
                        carc_group groups[CARC_PROPOSED_GROUPS]);

/* ---- Names. ---- */

/* A bit for each kind of figure that is among the names and in the game. */
uint32_t carc_kinds_named(const carc_scene *scene, uint64_t names);

/* Whether a spot, or a segment of a tile, is of one of the types or sites. */
bool carc_spot_is(const carc_scene *scene, carc_traits types, carc_spot spot);
bool carc_segment_is(const carc_scene *scene, carc_traits types, int tile, int segment);

/* Whether a tile has any of the types, marks or figures; and a feature any of the marks or figures.
 */
bool carc_tile_has(const carc_scene *scene, carc_traits signs, carc_cell cell);
bool carc_feature_has(const carc_scene *scene, uint64_t names, carc_spot spot);

/* ---- Amounts, conditions and effects. ---- */

int carc_reckon(const carc_scene *scene, const carc_amount *amount);

/* NULL holds. */
bool carc_is_met(const carc_scene *scene, const carc_clause *clause);

/* The scene with one thing as "it". The owner of a figure becomes "you", unless `chosen`. */
carc_scene carc_focus(const carc_scene *scene, const carc_thing *thing, bool chosen);

/* What effects act on. Only what the rule's moment has is set. */
typedef struct carc_stage {
    carc_ctx *ctx;
    carc_tally *tally;
    const char *refusal;

} carc_stage;

void carc_perform(const carc_scene *scene, const carc_effect *effects, carc_stage *stage);

/* A value that waits for a die holds, for each throw on one spot, so many bits: 1, or 2 more than
 * the owner and kind of the figure that it is for. */
enum { CARC_WAITING_BITS = 10, CARC_MOST_WAITING = 32 /* spots */ };

/* Whether each figure that the effects put at once has somewhere to go. */
bool carc_can_perform(const carc_scene *scene, const carc_effect *effects);

/* ---- Rules. ---- */

/* The scene of the deciding player at the latest tile. */
carc_scene carc_scene_of(const carc_ctx *ctx);

/* Whether the new tile is one that the rule is about; if so, gives the scene those of its features.
 */
bool carc_enter_new_tile(carc_scene *scene, const carc_rule *rule, carc_group *room);

/* Declare the rules that happen by themselves, those with a move, and the dice. */
void carc_set_up_moments(carc_setup *setup, carc_binding *self);
void carc_set_up_moves(carc_setup *setup, carc_binding *self);
void carc_set_up_dice(carc_setup *setup, carc_binding *self);

/* The step in which a moment's moves are made, after what happens there by itself. */
carc_step_def carc_step_at(carc_moment moment, const char *name);

#endif
