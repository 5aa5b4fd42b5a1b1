/* Finds the parts of a pack that can have no effect, and moves that cannot be told apart. */
#include "tiles/pack/reader.h"

#include <string.h>

static void warn(carc_pack_reader *reader, const carc_node *node, const char *code,
                 const char *hint, const char *message, const char *name)
{
    if (!carc_source_allows(reader->source, code))
        carc_warning(reader->source, node, code, hint, "%s%s%s%s", name ? "\"" : "",
                     name ? name : "", name ? "\" " : "", message);
}

/* Whether none of the marks among `names` can lie on any of `types`, or on its tile. */
static bool marks_miss(const carc_pack *pack, uint64_t names, carc_traits on)
{
    for (uint64_t left = names; left; left &= left - 1) {
        const carc_pack_name *name = &pack->names[__builtin_ctzll(left)];
        if (name->sort != CARC_SORT_MARK || name->places & (on.types | 1U << CARC_NO_TYPE))
            return false;
    }
    return names && on.types && !on.names;
}

/* Why there can be none of some things, or NULL. */
static const char *why_none(const carc_pack_reader *reader, const carc_things *things)
{
    carc_traits types = things->noun == CARC_FEATURES ? things->which : things->on;

    if (things->where.region == CARC_IN_FEATURE && !carc_any_traits(types) && !reader->rule->each)
        types = reader->rule->features;
    if (things->noun != CARC_TILES &&
        marks_miss(reader->pack,
                   things->noun == CARC_MARKS ? things->which.names : things->with.names, types))
        return "its mark never lies on that type of feature";
    if (things->with.names && !things->with.types && !(things->with.names & ~things->without.names))
        return "nothing is both with and without the same thing";
    if (things->states & CARC_IS_COMPLETE &&
        (things->states & CARC_IS_UNFINISHED || (types.types == 1U << CARC_FIELD && !types.names)))
        return "it asks for something complete that never is";
    return things->followers && things->owner == CARC_NOBODYS ? "every follower has an owner"
                                                              : NULL;
}

static bool is_number(const carc_amount *amount)
{
    return amount && amount->measure == CARC_BY_NUMBER && !amount->next && amount->times == 1;
}

static bool contradict(const carc_clause *a, const carc_clause *b)
{
    return a->test == b->test && (a->test == CARC_IS || a->test == CARC_OPTION_IS) &&
           a->name == b->name && a->value != b->value;
}

/* Why a condition can never hold, or NULL. */
static const char *why_never(const carc_pack_reader *reader, const carc_clause *clause)
{
    const carc_rule *rule = reader->rule;
    const char *why = NULL;

    for (const carc_clause *one = clause->test == CARC_ALL ? clause->inner : NULL; one && !why;
         one = one->next) {
        why = why_never(reader, one);
        for (const carc_clause *other = one->next; other; other = other->next)
            why = contradict(one, other) ? "two of its conditions exclude each other" : why;
    }
    if (clause->test == CARC_IS && !rule->each &&
        (clause->value == CARC_IS_UNFINISHED
             ? rule->moment == CARC_AT_COMPLETED
             : rule->features.types == 1U << CARC_FIELD && !rule->features.names))
        return "its feature is never in that state";
    if (clause->test != CARC_BETWEEN)
        return why;
    const carc_amount *amount = clause->amount;
    if (is_number(clause->least) && is_number(clause->most) &&
        clause->least->name > clause->most->name)
        return "its lower bound is above its upper one";
    if (amount->measure != CARC_BY_THINGS ||
        (clause->least ? !is_number(clause->least) || clause->least->name <= 0
                       : clause->most != NULL))
        return NULL;
    const carc_things *things = &amount->things;
    if (clause->least && amount->times == 1 &&
        (things->noun == CARC_TILES || things->noun == CARC_CELLS) &&
        things->where.region == CARC_IN_SHAPE && things->where.around == CARC_AROUND_HERE &&
        clause->least->name > things->where.cells)
        return "it asks for more than its area has cells";
    return why_none(reader, things);
}

static const char *why_idle(const carc_pack_reader *reader)
{
    const carc_rule *rule = reader->rule;
    const char *why = rule->each ? why_none(reader, rule->each) : NULL;

    if (rule->mark != CARC_NONE &&
        marks_miss(reader->pack, UINT64_C(1) << rule->mark, rule->features))
        return "its mark never lies on that type of feature";
    if (rule->moment == CARC_AT_COMPLETED && rule->features.types == 1U << CARC_FIELD &&
        !rule->features.names)
        return "a field is never completed";
    if (!rule->effects && !rule->move)
        return "it does nothing";
    return why || !rule->clause ? why : why_never(reader, rule->clause);
}

/* Dice may share a name, but no other moves. */
static bool is_taken(const carc_pack *pack, const char *verb, const void *self, bool die)
{
    static const char *const base[] = {"draw", "place",  "put",      "pass",
                                       "end",  "resign", "withdraw", NULL};
    bool taken = carc_find_word(base, verb) != CARC_NONE;

    for (const carc_rule *rule = pack->rules; rule < pack->rules + pack->rule_count; rule++)
        taken |= rule != self && rule->move && strcmp(rule->move, verb) == 0;
    for (int i = 0; i < pack->throw_count; i++)
        taken |= pack->throws[i] != self && pack->throws[i]->text &&
                 strcmp(pack->throws[i]->text, verb) == 0 &&
                 !(die && pack->throws[i]->deed == CARC_DO_THROW);
    for (const carc_pack_name *name = pack->names; name < pack->names + pack->name_count; name++)
        taken |= name->figure.traits & CARC_FIGURE_CORNER && strcmp(name->name, verb) == 0;
    return taken;
}

void carc_check_rule(carc_pack_reader *reader, const carc_node *node)
{
    const carc_pack *pack = reader->pack;
    const carc_rule *rule = reader->rule;
    const char *why = why_idle(reader);
    const char *taken = rule->move && is_taken(pack, rule->move, rule, false) ? rule->move : NULL;

    for (int i = 0; i < pack->throw_count; i++)
        if (pack->throwers[i] == rule && is_taken(pack, pack->throws[i]->text, pack->throws[i],
                                                  pack->throws[i]->deed == CARC_DO_THROW))
            taken = pack->throws[i]->text;
    if (taken)
        carc_error(reader->source, node, "repeated-id", "give this one another name",
                   "there is a move called \"%s\" already", taken);
    if (why && !carc_source_allows(reader->source, "idle-rule"))
        carc_warning(reader->source, node, "idle-rule", "mend the rule, or remove it",
                     "the rule can never apply: %s", why);
}

static bool is_known(const carc_known_mark *known, const carc_pack_name *name)
{
    while (known && strcmp(known->name, name->name) != 0)
        known = known->next;
    return known != NULL;
}

void carc_pack_check_tiles(carc_pack_reader *reader)
{
    for (int i = 0; i < reader->pack->name_count; i++) {
        const carc_pack_name *name = &reader->pack->names[i];
        const carc_node *node = reader->declared[i];
        bool by_rule =
            name->figure.neutral ||
            (name->figure.traits & (CARC_FIGURE_NO_PUT | CARC_FIGURE_CORNER)) == CARC_FIGURE_NO_PUT;
        if (!name->own)
            continue;
        if (name->sort <= CARC_SORT_SITE &&
            !carc_tileset_shows(reader->set, name->name, name->sort == CARC_SORT_SITE) &&
            !is_known(reader->known, name))
            warn(reader, node, "unused-name",
                 "add it to a tile, or allow \"unused-name\" if another set has it",
                 "is on no tile", name->name);
        else if (by_rule && !(reader->put >> i & 1))
            warn(reader, node, "figure-nowhere", "add a rule that does \"put\" it",
                 "has nowhere to go: no rule brings it onto the board", name->name);
        else if (name->sort >= CARC_SORT_COUNTER && !(reader->used >> i & 1))
            warn(reader, node, "unused-name", "use it in a rule, or remove it", "is in no rule",
                 name->name);
    }
}
