/* Reads a rule's moment, what it is about, and its move. */
#include "tiles/pack/reader.h"

#include <stdio.h>
#include <string.h>

static const char *const moments[] = {
    "start",        "turn-start", "placing", "placed",        "action",   "putting", "put",
    "after-action", "completed",  "scoring", "after-scoring", "turn-end", "end",     NULL};

enum {
    CHANGES = CARC_MAY_CHANGE | CARC_MAY_PUT,
    AT_A_TILE = CARC_HAS_YOU | CARC_HAS_TILE | CARC_HAS_FEATURE,
    IN_A_TURN = AT_A_TILE | CHANGES | CARC_MAY_SCORE | CARC_MAY_THROW | CARC_MAY_GRANT
};

static const unsigned scopes[CARC_MOMENTS] = {
    [CARC_AT_START] = CARC_HAS_TILE | CHANGES,
    [CARC_AT_TURN_START] = CARC_HAS_YOU | CHANGES,
    [CARC_AT_PLACING] = AT_A_TILE | CARC_MAY_FORBID,
    [CARC_AT_PLACED] = IN_A_TURN,
    [CARC_AT_ACTION] = IN_A_TURN,
    [CARC_AT_PUTTING] = AT_A_TILE | CARC_ABOUT_FEATURE | CARC_MAY_FORBID,
    [CARC_AT_PUT] =
        AT_A_TILE | CARC_ABOUT_FEATURE | CARC_HAS_ITS_FIGURE | CARC_MAY_CHANGE | CARC_MAY_GRANT,
    [CARC_AT_AFTER_ACTION] = IN_A_TURN,
    [CARC_AT_COMPLETED] = CARC_HAS_YOU | CARC_HAS_FEATURE | CARC_ABOUT_FEATURE | CHANGES |
                          CARC_MAY_THROW | CARC_MAY_GRANT,
    [CARC_AT_SCORING] = CARC_HAS_YOU | CARC_HAS_FEATURE | CARC_ABOUT_FEATURE | CARC_MAY_TALLY,
    [CARC_AT_AFTER_SCORING] = IN_A_TURN,
    [CARC_AT_TURN_END] = IN_A_TURN,
    [CARC_AT_END] = CARC_MAY_CHANGE};

static bool takes_moves(carc_moment moment)
{
    return scopes[moment] == IN_A_TURN || moment == CARC_AT_TURN_START;
}

static void expect_rule_keys(carc_pack_reader *reader, const carc_node *node, carc_moment moment)
{
    const char *keys[16] = {"when", "if", "do"};
    const char **next = keys + 3;

    if (scopes[moment] & CARC_HAS_FEATURE) {
        *next++ = "mark";
        *next++ = "feature";
    }
    if (moment == CARC_AT_PUT || moment == CARC_AT_PUTTING)
        *next++ = "figure";
    if (takes_moves(moment))
        *next++ = "move";
    if (takes_moves(moment) &&
        (carc_member(node, "move") || carc_member(node, "choose") || moment == CARC_AT_ACTION)) {
        carc_require(reader->source, node, "move");
        memcpy(next,
               (const char *[]){"choose", "must", "label",
                                moment == CARC_AT_ACTION ? "no-figure" : "who"},
               4 * sizeof *next);
    } else {
        memcpy(next, (const char *[]){"each", "first"}, 2 * sizeof *next);
    }
    carc_expect_keys(reader, node, keys);
}

static void read_move(carc_pack_reader *reader, const carc_node *node, carc_rule *rule)
{
    static const char *const askers[] = {"you", "everyone", NULL};
    const carc_node *move = carc_member(node, "move");
    const carc_node *must = carc_member(node, "must");

    rule->move = carc_keep_name(reader, move, carc_read_string(reader->source, move));
    rule->label = carc_keep_text(reader, carc_member(node, "label"));
    rule->everyone =
        carc_read_word(reader->source, carc_member(node, "who"), askers, "a player") == 1;
    if (must && (json_is_object(must->json) || json_is_array(must->json) ||
                 carc_says(must, "complete") || carc_says(must, "unfinished")))
        rule->must_if = carc_read_clause(reader, must);
    else
        carc_read_bool(reader->source, must, &rule->must);
    carc_read_bool(reader->source, carc_member(node, "no-figure"), &rule->no_figure);
    reader->scope |= rule->move ? CARC_MAY_THROW : 0;
}

/* What a rule goes through, or a move chooses, becomes "it". */
static void read_subject(carc_pack_reader *reader, const carc_node *node, carc_rule *rule)
{
    const carc_node *first = carc_member(node, "first");
    const carc_node *each = carc_member(node, rule->move ? "choose" : "each");
    int errors = reader->source->errors;

    if (first && each)
        carc_error(reader->source, first, "bad-value", "leave one out",
                   "a rule goes through one list of things");
    rule->only_first = first != NULL;
    rule->each = carc_read_things(reader, each = each ? each : first);
    if (!rule->each)
        return;
    carc_noun noun = rule->each->noun;
    if (noun > CARC_FEATURES && errors == reader->source->errors)
        carc_error(reader->source, each, "bad-value", "use the tiles or features that have them",
                   "a rule is about figures, tiles or features, and not %s", carc_nouns[noun]);
    if (noun != CARC_TILES)
        reader->scope &= ~(unsigned)(CARC_HAS_TILE | CARC_HAS_ITS_FIGURE);
    reader->scope |= noun == CARC_TILES ? CARC_HAS_TILE
                     : noun == CARC_FEATURES
                         ? CARC_HAS_FEATURE | CARC_ABOUT_FEATURE | (rule->move ? CARC_HAS_TILE : 0)
                         : AT_A_TILE | CARC_HAS_ITS_FIGURE;
}

static void read_rule(carc_pack_reader *reader, const carc_node *node, carc_rule *rule)
{
    int errors = reader->source->errors;
    int moment = carc_read_word(reader->source, carc_require(reader->source, node, "when"), moments,
                                "a moment");
    const carc_node *figure = carc_member(node, "figure");

    if (moment == CARC_NONE)
        return;
    reader->rule = rule;
    reader->scope = scopes[moment];
    rule->moment = (carc_moment)moment;
    expect_rule_keys(reader, node, rule->moment);
    rule->mark = carc_read_name(reader, carc_member(node, "mark"), CARC_SORT_MARK);
    rule->features = carc_read_traits(reader, carc_member(node, "feature"),
                                      1 << CARC_SORT_TYPE | 1 << CARC_SORT_SITE);
    if (carc_any_traits(rule->features)) {
        rule->needs_features = true;
        reader->scope |= CARC_ABOUT_FEATURE;
    }
    carc_things *figures = figure ? carc_new_part(reader, figure, sizeof *figures) : NULL;
    if ((rule->figures = figures))
        carc_read_which(reader, figure, figures);
    read_move(reader, node, rule);
    read_subject(reader, node, rule);
    rule->clause = carc_read_clause(reader, carc_member(node, "if"));
    rule->effects = carc_read_effects(reader, carc_require(reader->source, node, "do"));
    bool marks_segments =
        rule->mark != CARC_NONE && !(reader->pack->names[rule->mark].places & 1U << CARC_NO_TYPE);
    rule->by_feature = !rule->move && !rule->each && rule->needs_features &&
                       (carc_any_traits(rule->features) || marks_segments);
    if (errors == reader->source->errors && reader->parts <= CARC_PACK_PARTS &&
        !reader->set->arena.failed)
        carc_check_rule(reader, node);
}

void carc_read_rules(carc_pack_reader *reader, const carc_node *list)
{
    carc_pack *pack = reader->pack;

    if (carc_item_count(list) > CARC_PACK_RULES) {
        carc_error(reader->source, list, "too-large", "split it into two packs",
                   "the pack has %d rules, more than the limit of %d", carc_item_count(list),
                   CARC_PACK_RULES);
        return;
    }
    for (const carc_node *item = carc_items(reader->source, list); item; item = item->next)
        if (carc_expect_object(reader->source, item))
            read_rule(reader, item, &pack->rules[pack->rule_count++]);
}
