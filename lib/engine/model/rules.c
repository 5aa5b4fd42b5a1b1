/* Questions about a rules object. */
#include "engine/model/rules.h"

static bool within(int index, int count)
{
    return (unsigned)index < (unsigned)count;
}

carc_rules *carc_rules_hold(const carc_rules *rules)
{
    carc_rules *held = carc_unconst(rules);

    atomic_fetch_add(&held->holders, 1);
    return held;
}

void carc_rules_free(carc_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->holders, 1) > 1)
        return;
    for (int i = 0; i < rules->set_count; i++)
        carc_tileset_free(rules->sets[i]);
    for (int i = 0; i < rules->instance_count; i++)
        carc_tileset_free(rules->instances[i].pack);
    carc_arena_release(&rules->arena);
}

const carc_allocator *carc_rules_allocator(const carc_rules *rules)
{
    return &rules->arena.allocator;
}

int carc_rules_player_count(const carc_rules *rules)
{
    return rules->players;
}

const char *carc_rules_player_name(const carc_rules *rules, int player)
{
    return within(player, rules->players) ? rules->names[player] : NULL;
}

const carc_tileset *carc_rules_set(const carc_rules *rules, int index)
{
    return within(index, rules->set_count) ? rules->sets[index] : NULL;
}

const carc_tile *carc_rules_tile(const carc_rules *rules, int index)
{
    return within(index, rules->design_count) ? rules->designs[index].tile : NULL;
}

const carc_expansion *carc_rules_expansion(const carc_rules *rules, int index)
{
    return within(index, rules->instance_count) ? rules->instances[index].expansion : NULL;
}

const carc_option *carc_rules_option(const carc_rules *rules, int index)
{
    return within(index, rules->option_count) ? &rules->options[index] : NULL;
}

const carc_figure_kind *carc_rules_figure_kind(const carc_rules *rules, int index)
{
    return within(index, rules->figure_kind_count) ? &rules->figure_kinds[index] : NULL;
}

bool carc_rules_claimable(const carc_rules *rules, carc_type type)
{
    for (int i = 0; within((int)type, CARC_SITE) && i < rules->figure_kind_count; i++)
        if (rules->figure_kinds[i].follower && rules->figure_kinds[i].types >> type & 1)
            return true;
    return type == CARC_SITE;
}

const char *carc_rules_verb(const carc_rules *rules, int index)
{
    return within(index, rules->verb_count) ? rules->verbs[index].def.name : NULL;
}

const carc_verb_def *carc_rules_verb_def(const carc_rules *rules, int verb)
{
    return within(verb, rules->verb_count) ? &rules->verbs[verb].def : NULL;
}

const carc_value_def *carc_rules_value_def(const carc_rules *rules, int index)
{
    return within(index, rules->value_count) ? &rules->values[index].def : NULL;
}

int carc_rules_find_value(const carc_rules *rules, const char *name)
{
    for (int i = 0; i < rules->value_count; i++)
        if (carc_same_word(rules->values[i].def.name, name))
            return i;
    return CARC_NONE;
}

const char *carc_rules_step(const carc_rules *rules, int index)
{
    return within(index, rules->step_count) ? rules->steps[index].def.name : NULL;
}

const char *carc_rules_mark(const carc_rules *rules, int index)
{
    return within(index, rules->marks.count) ? rules->marks.names[index] : NULL;
}

int carc_rules_find_tile(const carc_rules *rules, const char *id)
{
    return carc_names_find(&rules->tile_ids, id);
}

int carc_rules_find_figure_kind(const carc_rules *rules, const char *name)
{
    for (int i = 0; i < rules->figure_kind_count; i++)
        if (carc_same_word(rules->figure_kinds[i].name, name))
            return i;
    return CARC_NONE;
}

int carc_rules_find_verb(const carc_rules *rules, const char *name)
{
    for (int i = 0; i < rules->verb_count; i++)
        if (carc_same_word(rules->verbs[i].def.name, name))
            return i;
    return CARC_NONE;
}

int carc_rules_find_mark(const carc_rules *rules, const char *name)
{
    return carc_names_find(&rules->marks, name);
}

int carc_rules_tile_copies(const carc_rules *rules, int tile)
{
    return within(tile, rules->design_count) ? rules->designs[tile].copies : 0;
}

int carc_rules_block_copies(const carc_rules *rules, int tile)
{
    return within(tile, rules->design_count)
               ? rules->designs[tile].copies - rules->designs[tile].in_deck
               : 0;
}

int carc_rules_marked_copies(const carc_rules *rules, int mark)
{
    int copies = 0;

    for (int tile = 0; tile < rules->design_count; tile++)
        copies += carc_rules_tile_marks(rules, tile, mark) ? rules->designs[tile].copies : 0;
    return copies;
}

int carc_rules_segment_marks(const carc_rules *rules, int tile, int segment, int mark)
{
    return within(tile, rules->design_count) && within(segment, rules->designs[tile].segments)
               ? carc_count_marks(rules->designs[tile].segment_marks[segment], mark)
               : 0;
}

CARC_FOLDED_CALL int carc_rules_tile_marks(const carc_rules *rules, int tile, int mark)
{
    return within(tile, rules->design_count) && carc_may_carry(rules, tile, mark)
               ? carc_count_marks(rules->designs[tile].tile_marks, mark)
               : 0;
}

CARC_APART unsigned carc_find_segment(const carc_pose *pose, uint64_t name)
{
    for (int segment = 0; segment < pose->design->segments; segment++)
        if (pose->name[segment] == name)
            return (unsigned)segment;
    return CARC_NO_SEGMENT;
}

int carc_rules_hand_size(const carc_rules *rules)
{
    return rules->hand;
}
