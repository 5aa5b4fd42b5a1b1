/* Assembles a rules object. */
#include "engine/setup/build.h"
#include "tiles/pack/pack.h"

#include "engine/model/bits.h"
#include "engine/model/state.h"
#include "support/text.h"

#include <string.h>

/* Room behind each config, so that a setup that overruns it is caught and harms nothing. */
enum { CONFIG_GUARD = 4096 };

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

static void run_setup(carc_setup *setup, carc_instance *instance)
{
    size_t size = instance->expansion->config_size;
    char *config = carc_arena_array(&setup->rules->arena, 1, size + CONFIG_GUARD);
    bool overrun = false;

    setup->instance = instance;
    setup->when = NULL;
    instance->config = config;
    if (!carc_setup_allocated(setup, config))
        return;
    if (instance->expansion->user && size >= sizeof instance->expansion->user)
        memcpy(config, &instance->expansion->user, sizeof instance->expansion->user);
    instance->expansion->setup(setup, config);
    for (size_t i = 0; i < CONFIG_GUARD; i++)
        overrun |= config[size + i] != 0;
    carc_setup_expect(setup, !overrun, "its setup writes its config beyond `config_size`");
}

static bool run_setups(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    carc_setup setup = {.source = source, .recipe = recipe, .rules = rules};

    carc_declare_base_game(&setup);
    carc_give_symbols(&setup, recipe->base_symbols);
    rules->instances =
        carc_arena_array(&rules->arena, recipe->expansion_count, sizeof *rules->instances);
    for (int i = 0; i < recipe->expansion_count && carc_setup_allocated(&setup, rules->instances);
         i++) {
        carc_instance *instance = &rules->instances[rules->instance_count++];
        instance->expansion = recipe->expansions[i].expansion;
        instance->builtin = recipe->expansions[i].builtin;
        instance->pack =
            recipe->expansions[i].pack ? carc_tileset_hold(recipe->expansions[i].pack) : NULL;
        instance->pack_hash = instance->pack ? instance->pack->pack->signature : 0;
        run_setup(&setup, instance);
        carc_give_symbols(&setup, recipe->expansions[i].symbols);
    }
    for (int i = 0; i < rules->figure_kind_count; i++) {
        carc_figure_kind *kind = &rules->figure_kinds[i];
        kind->types |= kind->ordinary ? rules->claimable : 0;
        if (!rules->farmers && !(kind->traits & CARC_FIGURE_ANY_FIELD))
            kind->types &= ~(1U << CARC_FIELD);
        rules->owned_kinds |= (uint32_t)!kind->neutral << i;
        rules->follower_kinds |= (uint32_t)kind->follower << i;
        rules->put_kinds |= (uint32_t)(!kind->neutral && !(kind->traits & CARC_FIGURE_NO_PUT)) << i;
    }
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
    name_players(recipe, rules);
    if (carc_compile_tiles(source, recipe, rules) && run_setups(source, recipe, rules) &&
        !rules->arena.failed)
        return rules;
    source->no_memory |= rules->arena.failed;
    carc_rules_free(rules);
    return NULL;
}

/* Chains the declared steps with one of these timings, by their order, and returns the last one's
 * link. */
static int *chain(carc_rules *rules, int *link, unsigned timings)
{
    for (uint64_t chained = 0;;) {
        int next = CARC_NONE;
        for (int step = CARC_STEP_OVER + 1; step < rules->step_count; step++) {
            const carc_step_def *def = &rules->steps[step].def;
            if (timings >> def->timing & 1 && step != rules->choose_step &&
                !(chained >> step & 1) &&
                (next == CARC_NONE || def->order < rules->steps[next].def.order))
                next = step;
        }
        if (next == CARC_NONE)
            return link;
        chained |= UINT64_C(1) << next;
        *link = next;
        link = &rules->next_step[next];
    }
}

static void order_steps(carc_rules *rules)
{
    int *next = rules->next_step;

    *chain(rules, &rules->first_step, 1U << CARC_BEFORE_DRAW | 1U << CARC_INSTEAD_OF_DRAW) =
        CARC_STEP_DRAW;
    if (rules->hand) {
        rules->opening_step = rules->first_step;
        rules->first_step = CARC_STEP_DEAL;
    }
    *chain(rules, &rules->last_round_step, 1U << CARC_LAST_ROUND) = CARC_STEP_DRAW;
    *chain(rules, &next[CARC_STEP_PLACE], 1U << CARC_BEFORE_ACTION) = CARC_STEP_ACTION;
    *chain(rules, &next[CARC_STEP_ACTION], 1U << CARC_AFTER_ACTION) = CARC_STEP_SCORE;
    *chain(rules, chain(rules, &next[CARC_STEP_SCORE], 1U << CARC_AFTER_SCORING),
           1U << CARC_AFTER_TURN) = CARC_STEP_TURN_END;
    *chain(rules, &rules->closing_step, 1U << CARC_AFTER_DECK) = CARC_STEP_OVER;
}

/* How many values a verb's moves can have. */
static unsigned values_of(const carc_rules *rules, int verb)
{
    unsigned args = rules->verbs[verb].def.args;

    if (args & CARC_ARG_FIGURE || verb == CARC_VERB_END)
        return (unsigned)rules->players + 1;
    if (args & CARC_ARG_WORD)
        return rules->verbs[verb].values;
    if (args & CARC_ARG_TILE)
        return (unsigned)rules->design_count;
    if (args & (CARC_ARG_NUMBER | CARC_ARG_OTHER_SPOT))
        return args & CARC_ARG_NUMBER ? CARC_MAX_VALUE + 1 : UINT8_MAX + 1;
    return args & CARC_ARG_ROTATION ? 4 : args & CARC_ARG_AXIS ? 2 : 1;
}

static void bound_verbs(carc_rules *rules)
{
    for (int i = 0; i < rules->verb_count; i++) {
        carc_verb *verb = &rules->verbs[i];
        bool has_kind = verb->def.args & (CARC_ARG_FIGURE_KIND | CARC_ARG_FIGURE);
        verb->figure_kinds = has_kind ? (unsigned)rules->figure_kind_count : 1;
        verb->values = values_of(rules, i);
    }
}

static bool mask_figures(carc_rules *rules)
{
    rules->figure_words = rules->figure_count / 64 + 1;
    rules->figure_masks =
        carc_arena_array(&rules->arena, rules->figure_words, sizeof *rules->figure_masks);
    for (int figure = 0; figure < rules->figure_count && rules->figure_masks; figure++) {
        carc_figure_masks *masks = &rules->figure_masks[figure / 64];
        carc_piece piece = rules->pieces[figure];
        uint64_t bit = UINT64_C(1) << figure % 64;
        masks->of_kind[piece.kind] |= bit;
        masks->followers |= piece.strength ? bit : 0;
        if (piece.owner == CARC_NONE)
            continue;
        masks->owned |= bit;
        for (int players = 0; players < CARC_COUNT(masks->of_players); players++)
            masks->of_players[players] |= players >> piece.owner & 1 ? bit : 0;
    }
    return rules->figure_masks != NULL;
}

/* Numbers the figures of one owner, or the neutral ones. */
static void add_figures(carc_rules *rules, int owner)
{
    for (int i = 0; i < rules->figure_kind_count; i++) {
        const carc_figure_kind *kind = &rules->figure_kinds[i];
        if (kind->neutral != (owner == CARC_NONE) || kind->count == 0)
            continue;
        rules->first_piece[i][owner + 1] = rules->figure_count + 1;
        for (int j = 0; j < kind->count; j++)
            rules->pieces[rules->figure_count++] =
                (carc_piece){(int8_t)owner, (uint8_t)i, (uint8_t)kind->strength};
    }
}

static bool number_figures(carc_rules *rules)
{
    int neutral = 0;

    for (int i = 0; i < rules->figure_kind_count; i++)
        *(rules->figure_kinds[i].neutral ? &neutral : &rules->pieces_each) +=
            rules->figure_kinds[i].count;
    rules->pieces = carc_arena_array(&rules->arena, rules->players * rules->pieces_each + neutral,
                                     sizeof *rules->pieces);
    if (!rules->pieces)
        return false;
    for (int player = 0; player < rules->players; player++)
        add_figures(rules, player);
    add_figures(rules, CARC_NONE);
    return mask_figures(rules);
}

bool carc_rules_finish(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    rules->cpu = carc_cpu_features();
    carc_list_bit_positions(rules->bit_positions);
    order_steps(rules);
    bound_verbs(rules);
    rules->plain_puts =
        rules->put_kinds == 1 && !rules->verbs[CARC_VERB_PUT].vetoes && !rules->taken_hooks;
    for (int i = 0; i < rules->site_count; i++)
        rules->plain_puts &= !rules->sites[i].admits.call.site;
    rules->vets_places = rules->verbs[CARC_VERB_PLACE].vetoes || rules->judges;
    if (carc_lay_out_index(rules) && carc_compile_poses(source, recipe, rules) &&
        number_figures(rules)) {
        carc_lay_out_game(rules);
        carc_compile_conditions(rules);
        rules->start = carc_arena_array(&rules->arena, 1, rules->at.size);
    }
    source->no_memory |= rules->arena.failed;
    return rules->start && carc_set_out_start(source, recipe, rules);
}
