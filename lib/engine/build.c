/* Assembles a rules object, and lays out the game that it describes. */
#include "engine/build.h"

#include "engine/bits.h"
#include "engine/board.h"
#include "engine/turn.h"

#include <stdalign.h>
#include <string.h>

static void name_players(const carc_recipe *recipe, carc_rules *rules)
{
    static const char *const colours[CARC_MAX_PLAYERS] = {"Red",   "Blue", "Green",  "Yellow",
                                                          "Black", "Pink", "Orange", "Grey"};

    rules->players = recipe->players;
    for (int i = 0; i < rules->players; i++) {
        const char *name = recipe->names[i];
        rules->names[i] = name ? carc_arena_string(&rules->arena, name, strlen(name)) : colours[i];
    }
}

static bool run_setups(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    carc_setup setup = {.source = source, .recipe = recipe, .rules = rules};

    carc_declare_base_game(&setup);
    rules->plugs = carc_arena_array(&rules->arena, recipe->expansion_count, sizeof *rules->plugs);
    for (int i = 0; i < recipe->expansion_count && carc_setup_allocated(&setup, rules->plugs);
         i++) {
        carc_plug *plug = &rules->plugs[rules->plug_count++];
        plug->expansion = recipe->expansions[i];
        plug->config = carc_arena_array(&rules->arena, 1, plug->expansion->config_size);
        setup.plug = plug;
        if (carc_setup_allocated(&setup, plug->config))
            plug->expansion->setup(&setup, plug->config);
    }
    for (int i = 0; i < rules->figure_kind_count && !rules->farmers; i++)
        rules->figure_kinds[i].types &= ~(1U << CARC_FIELD);
    return !setup.failed;
}

carc_rules *carc_rules_declare(carc_source *source, const carc_recipe *recipe)
{
    carc_arena arena = {.allocator = source->arena.allocator};
    carc_rules *rules = carc_arena_array(&arena, 1, sizeof *rules);

    if (!rules) {
        source->no_memory = true;
        return NULL;
    }
    rules->arena = arena;
    atomic_init(&rules->holders, 1);
    rules->start_tile = CARC_NONE;
    rules->node_count = CARC_NO_NODE + 1;
    name_players(recipe, rules);
    if (carc_compile_tiles(source, recipe, rules) && run_setups(source, recipe, rules) &&
        !rules->arena.failed)
        return rules;
    source->no_memory |= rules->arena.failed;
    carc_rules_free(rules);
    return NULL;
}

/* Chains the steps into a turn: the declared ones of each timing, then the core step after them. */
static void order_steps(carc_rules *rules)
{
    static const struct {
        carc_timing timing;
        int then;
    } stages[] = {{CARC_BEFORE_DRAW, CARC_STEP_DRAW},
                  {CARC_BEFORE_ACTION, CARC_STEP_ACTION},
                  {CARC_AFTER_ACTION, CARC_STEP_SCORE},
                  {CARC_AFTER_SCORING, CARC_STEP_TURN_END}};
    int *link = &rules->first_step;

    for (int i = 0; i < CARC_COUNT(stages); i++) {
        for (int step = CARC_STEP_OVER + 1; step < rules->step_count; step++)
            if (rules->steps[step].def.timing == stages[i].timing) {
                *link = step;
                link = &rules->steps[step].next;
            }
        *link = stages[i].then;
        if (*link != CARC_STEP_TURN_END)
            link = &rules->steps[*link == CARC_STEP_DRAW ? CARC_STEP_PLACE : *link].next;
    }
}

static void bound_verbs(carc_rules *rules)
{
    for (int i = 0; i < rules->verb_count; i++) {
        carc_verb *verb = &rules->verbs[i];
        unsigned args = verb->def.args;
        verb->figure_kinds = args & CARC_ARG_FIGURE_KIND ? (unsigned)rules->figure_kind_count : 1;
        verb->values = args & CARC_ARG_ROTATION ? 4
                       : args & CARC_ARG_NUMBER ? CARC_MAX_VALUE + 1
                                                : 1;
        if (args & CARC_ARG_TILE)
            verb->values = (unsigned)rules->kind_count;
    }
}

static void match_figures_to_segments(carc_rules *rules)
{
    for (int i = 0; i < rules->figure_kind_count; i++) {
        const carc_figure_kind *figure = &rules->figure_kinds[i];
        rules->follower_kinds |= (uint32_t)figure->follower << i;
        for (carc_kind *kind = rules->kinds; kind < rules->kinds + rules->kind_count; kind++)
            for (int segment = 0; segment < kind->segments; segment++)
                kind->takes[i] |= (uint16_t)((figure->types >> kind->type[segment] & 1) << segment);
    }
}

static bool number_figures(carc_rules *rules)
{
    int neutral = 0;

    for (int i = 0; i < rules->figure_kind_count; i++) {
        int *count = rules->figure_kinds[i].neutral ? &neutral : &rules->pieces_each;
        rules->first_piece[i] = *count;
        *count += rules->figure_kinds[i].count;
    }
    rules->figure_count = rules->players * rules->pieces_each + neutral;
    rules->pieces = carc_arena_array(&rules->arena, rules->figure_count, sizeof *rules->pieces);
    for (int i = 0; i < rules->figure_kind_count && rules->pieces; i++) {
        const carc_figure_kind *kind = &rules->figure_kinds[i];
        for (int player = 0; player < (kind->neutral ? 1 : rules->players); player++) {
            int owner = kind->neutral ? CARC_NONE : player;
            for (int j = 0; j < kind->count; j++)
                rules->pieces[carc_first_figure(rules, owner, i) + j] =
                    (carc_piece){(int8_t)owner, (uint8_t)i, (uint8_t)kind->strength};
        }
    }
    return rules->pieces != NULL;
}

/* Takes room for an array at the end of a game, and returns its offset. */
static uint32_t reserve(carc_layout *at, int count, size_t each, size_t alignment)
{
    uint32_t offset = (uint32_t)((at->size + alignment - 1) / alignment * alignment);

    at->size = offset + (uint32_t)((size_t)count * each);
    return offset;
}

#define RESERVE(at, count, type) reserve(at, count, sizeof(type), alignof(type))

static void lay_out(carc_rules *rules)
{
    carc_layout *at = &rules->at;
    int slots = carc_slot_capacity(rules);
    int places = carc_first_slot(rules) + slots;
    int buckets = 16;
    int row = 4;

    while (buckets * 2 < places * 3)
        buckets *= 2;
    while (row * row < buckets)
        row++;
    rules->bucket_mask = (uint32_t)buckets - 1;
    rules->bucket_row = (uint32_t)row;
    rules->bucket_leap = (uint32_t)(buckets / 2 + row / 2) | 1;

    at->size = sizeof(carc_game);
    at->slots = RESERVE(at, (slots + 63) / 64, carc_slots);
    at->stands = RESERVE(at, rules->figure_count, carc_stand);
    at->places = RESERVE(at, places, uint32_t);
    at->buckets = RESERVE(at, buckets, uint16_t);
    at->laid = RESERVE(at, rules->tiles + 1, carc_laid);
    at->nodes = RESERVE(at, rules->node_count, carc_link);
    at->open = RESERVE(at, rules->node_count + CARC_LANES - 1, uint16_t);
    at->node_tile = RESERVE(at, rules->node_count + CARC_LANES - 1, uint16_t);
    at->deck = RESERVE(at, carc_deck_lanes(rules), int16_t);
    at->held = RESERVE(at, rules->verbs[CARC_VERB_DRAW].vetoes ? rules->kind_count : 0, uint16_t);

    at->supply = RESERVE(at, rules->players * rules->figure_kind_count, uint8_t);
    at->counters = RESERVE(at, rules->players * rules->counter_count, int);
    at->states = at->size;
    for (int i = 0; i < rules->plug_count; i++)
        if (rules->plugs[i].expansion->state_size)
            rules->plugs[i].state =
                reserve(at, 1, rules->plugs[i].expansion->state_size, alignof(max_align_t));
    reserve(at, 0, 0, alignof(max_align_t));
}

/* The start tile of the first set that has one, passing over any that an expansion asked for. */
static int usual_start_tile(const carc_rules *rules)
{
    for (int i = 0; i < rules->set_count; i++) {
        int tile = rules->sets[i]->start ? carc_rules_find_tile(rules, rules->sets[i]->start->id)
                                         : CARC_NONE;
        if (tile != CARC_NONE && tile != rules->start_tile)
            return tile;
    }
    return CARC_NONE;
}

bool carc_rules_finish(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    int usual = usual_start_tile(rules);

    if (usual == CARC_NONE && rules->start_tile == CARC_NONE) {
        carc_error(source, recipe->sets_node, "no-start",
                   "add the set \"base\", or give one of the sets a \"start\"",
                   "none of the sets has a start tile");
        return false;
    }
    rules->cpu = carc_cpu_features();
    order_steps(rules);
    bound_verbs(rules);
    match_figures_to_segments(rules);
    if (number_figures(rules)) {
        lay_out(rules);
        rules->start = carc_arena_array(&rules->arena, 1, rules->at.size);
    }
    if (!rules->start) {
        source->no_memory = true;
        return false;
    }
    rules->start->rules = rules;
    if (rules->start_tile == CARC_NONE)
        carc_begin_game(rules->start, usual, CARC_NONE);
    else
        carc_begin_game(rules->start, rules->start_tile, usual);
    return true;
}
