/* Says a pack's rules in English. */
#include "tiles/pack/pack.h"

#include <string.h>

typedef struct speaker {
    const carc_pack *pack;
    const carc_rule *rule;
    carc_text *out;
    bool of_others; /* "you" is each of the players who are being paid */
} speaker;

#define SAY(self, ...) carc_text_printf((self)->out, __VA_ARGS__)

/* Whether "you" is the owner of each figure that the rule goes through. */
static bool speaks_of_owner(const speaker *self)
{
    return self->rule->each && self->rule->each->noun == CARC_FIGURES && !self->rule->move;
}

static void say_noun(const speaker *self, const char *name, bool plural)
{
    size_t length = strlen(name);
    bool ies =
        plural && length > 1 && name[length - 1] == 'y' && !strchr("aeiou", name[length - 2]);
    bool hisses = name[length - 1] == 'x' ||
                  (length > 1 && name[length - 1] == 'h' && strchr("cs", name[length - 2]));

    for (size_t i = 0; i < length - ies; i++)
        carc_text_bytes(self->out, name[i] == '-' ? " " : &name[i], 1);
    if (plural && name[length - 1] != 's')
        SAY(self, "%ss", ies ? "ie" : hisses ? "e" : "");
}

/* Such as "a road or a city", or "roads or cities". */
static void say_traits(const speaker *self, carc_traits traits, bool plural)
{
    int count = __builtin_popcount(traits.types) + __builtin_popcountll(traits.names);

    for (int i = 0; i < count; i++) {
        const carc_pack_name *name =
            traits.types ? NULL : &self->pack->names[__builtin_ctzll(traits.names)];
        const char *word = name ? name->name : carc_type_names[__builtin_ctz(traits.types) - 1];
        SAY(self, "%s%s",
            i == 0          ? ""
            : i + 1 < count ? ", "
                            : " or ",
            plural                         ? ""
            : name && name->figure.neutral ? "the "
            : strchr("aeiou", *word)       ? "an "
                                           : "a ");
        say_noun(self, word, plural && !(name && name->figure.neutral));
        SAY(self, "%s", name && name->sort == CARC_SORT_MARK ? plural ? "" : " mark" : "");
        traits.names &= traits.types ? UINT64_MAX : traits.names - 1;
        traits.types &= traits.types - 1;
    }
}

static void say_narrowing(const speaker *self, const char *word, carc_traits traits, bool plural)
{
    if (!carc_any_traits(traits))
        return;
    SAY(self, " %s ", word);
    say_traits(self, traits, plural);
}

static bool has_one_feature(const carc_rule *rule)
{
    return (1U << CARC_AT_PLACING | 1U << CARC_AT_PUTTING | 1U << CARC_AT_PUT |
            1U << CARC_AT_COMPLETED | 1U << CARC_AT_SCORING) >>
               rule->moment &
           1;
}

static const char all_features[] = "the features of the new tile";

static const char *its_feature(const speaker *self, bool subject_said)
{
    const carc_rule *rule = self->rule;

    if (subject_said && rule->each && rule->each->noun != CARC_TILES)
        return rule->each->noun == CARC_FIGURES ? "its feature" : "that feature";
    if (has_one_feature(rule))
        return "that feature";
    return rule->mark != CARC_NONE && !(self->pack->names[rule->mark].places & 1U << CARC_NO_TYPE)
               ? "the feature with that mark"
           : carc_any_traits(rule->features) ? "that feature"
                                             : all_features;
}

static void say_where(const speaker *self, const carc_things *things)
{
    const carc_where *where = &things->where;
    bool subject_said = things != self->rule->each;

    if (where->region == CARC_IN_BOARD) {
        SAY(self, " on the board");
        return;
    }
    if (where->region == CARC_IN_FEATURE) {
        SAY(self, " %s %s",
            things->noun == CARC_TILES      ? "of"
            : things->noun == CARC_FEATURES ? "among"
                                            : "on",
            its_feature(self, subject_said));
        return;
    }
    if (where->words)
        SAY(self, " %s ", where->words);
    else
        SAY(self, " in the area of %d cells around ", where->cells);
    if (where->around >= 0) {
        SAY(self, "the tile of ");
        say_traits(self, (carc_traits){0, UINT64_C(1) << where->around}, false);
    } else if (where->around == CARC_AROUND_FEATURE)
        SAY(self, "%s", its_feature(self, subject_said));
    else if (where->around == CARC_AROUND_HERE && subject_said && self->rule->each)
        SAY(self, "%s", self->rule->each->noun == CARC_TILES ? "that tile" : "its tile");
    else
        SAY(self, "%s",
            self->rule->moment == CARC_AT_START ? "the start tile"
            : where->around == CARC_AROUND_HERE &&
                    (self->rule->moment == CARC_AT_PUT || self->rule->moment == CARC_AT_PUTTING)
                ? "its tile"
                : "the new tile");
}

static void say_things(const speaker *self, const carc_things *things, bool plural)
{
    static const char *const nouns[] = {"figure", "tile", "feature", "mark", "empty cell"};
    static const char *const owners[] = {"", " of yours", " of other players", " of any player",
                                         " of nobody"};
    static const char *const holders[] = {"", "a follower of yours", "another player's follower",
                                          "a follower", "no follower"};

    SAY(self, "%s%s", things->states & CARC_IS_EXPOSED ? "unprotected " : "",
        things->noun != CARC_FEATURES         ? ""
        : things->states & CARC_IS_COMPLETE   ? "completed "
        : things->states & CARC_IS_UNFINISHED ? "unfinished "
                                              : "");
    if (things->noun == CARC_TILES || !carc_any_traits(things->which))
        say_noun(self, things->followers ? "follower" : nouns[things->noun], plural);
    for (carc_traits left = things->noun == CARC_TILES ? (carc_traits){0} : things->which;
         carc_any_traits(left);) {
        say_noun(self,
                 left.types ? carc_type_names[__builtin_ctz(left.types) - 1]
                            : self->pack->names[__builtin_ctzll(left.names)].name,
                 plural && things->noun != CARC_MARKS);
        left.names &= left.types ? UINT64_MAX : left.names - 1;
        left.types &= left.types - 1;
        SAY(self, "%s",
            carc_any_traits(left)        ? " or "
            : things->noun != CARC_MARKS ? ""
            : plural                     ? " marks"
                                         : " mark");
    }
    say_narrowing(self, "with", things->noun == CARC_TILES ? things->which : (carc_traits){0},
                  false);
    say_narrowing(self, "other than", things->except, true);
    SAY(self, "%s%s",
        things->owner == CARC_YOURS && self->of_others ? " of theirs"
        : things->owner == CARC_YOURS && things != self->rule->each && speaks_of_owner(self)
            ? " of its owner"
            : owners[things->owner],
        things->states & CARC_IS_NEW ? " put in this turn" : "");
    say_narrowing(self, "on", things->on, false);
    if (things->noun == CARC_FIGURES && things->states & (CARC_IS_COMPLETE | CARC_IS_UNFINISHED))
        SAY(self, " whose feature is %s",
            things->states & CARC_IS_COMPLETE ? "complete" : "unfinished");
    say_narrowing(self, things->noun == CARC_FIGURES ? "whose feature has" : "with", things->with,
                  false);
    say_narrowing(self, things->noun == CARC_FIGURES ? "whose feature lacks" : "without",
                  things->without, false);
    if (things->holding)
        SAY(self, " that hold%s %s", plural ? "" : "s", holders[things->holding]);
    say_where(self, things);
}

static void say_measure(const speaker *self, const carc_amount *amount)
{
    const char *name = amount->measure == CARC_BY_COUNTER || amount->measure == CARC_BY_OPTION
                           ? self->pack->names[amount->name].name
                           : "";
    carc_value_scope scope = amount->measure == CARC_BY_COUNTER
                                 ? self->pack->names[amount->name].counter.scope
                                 : CARC_PER_GAME;

    if (amount->measure == CARC_BY_NUMBER) {
        SAY(self, "%d", amount->name);
    } else if (amount->measure >= CARC_BY_OPTION) {
        SAY(self, "%s%s",
            amount->measure == CARC_BY_OPTION  ? "the option "
            : amount->measure == CARC_BY_SCORE ? self->of_others ? "their score" : "your score"
                                               : "the number of tiles left",
            name);
    } else if (amount->measure == CARC_BY_COUNTER) {
        SAY(self, "%s ", scope != CARC_PER_PLAYER ? "the" : self->of_others ? "their" : "your");
        say_noun(self, name, false);
        if (scope == CARC_PER_CELL)
            say_where(self, &amount->things);
    } else if (amount->measure == CARC_BY_WORTH && amount->things.where.region == CARC_IN_FEATURE &&
               !carc_any_traits(amount->things.which)) {
        SAY(self, "the worth of %s", its_feature(self, true));
    } else {
        SAY(self, amount->measure == CARC_BY_WORTH ? "the worth of the " : "the number of ");
        say_things(self, &amount->things, true);
    }
}

static void say_amount(const speaker *self, const carc_amount *amount, bool as_rate)
{
    for (; amount; amount = amount->next) {
        if (amount->measure == CARC_BY_THINGS && as_rate) {
            SAY(self, "%d for each ", amount->times);
            if (amount->per > 1)
                SAY(self, "%d ", amount->per);
            say_things(self, &amount->things, amount->per > 1);
        } else {
            if (amount->times != 1 && amount->times != 0)
                SAY(self, "%d times ", amount->times);
            say_measure(self, amount);
            if (amount->per > 1)
                SAY(self, " divided by %d", amount->per);
        }
        if (amount->up_to != INT32_MAX && amount->measure != CARC_BY_NUMBER)
            SAY(self, " (up to %d)", amount->up_to);
        SAY(self, "%s", amount->next ? ", plus " : "");
    }
}

static void say_comparison(const speaker *self, const carc_clause *clause, bool negated)
{
    const carc_amount *amount = clause->amount;
    bool full = amount->things.noun == CARC_CELLS && !clause->least && clause->most &&
                clause->most->measure == CARC_BY_NUMBER && !clause->most->name &&
                !clause->most->next;

    if (amount->measure == CARC_BY_THINGS && amount->per == 1 &&
        (full || (!clause->least && !clause->most))) {
        SAY(self, "there is %s ", negated != full ? "no" : "at least one");
        say_things(self, &amount->things, false);
        return;
    }
    say_amount(self, amount, false);
    SAY(self, " is %s%s", negated ? "not " : "",
        clause->least  ? clause->least == clause->most ? "" : "at least "
        : clause->most ? ""
                       : "above 0");
    say_amount(self, clause->least, false);
    if (clause->most && clause->most != clause->least) {
        SAY(self, "%sat most ", clause->least ? " and " : "");
        say_amount(self, clause->most, false);
    }
}

static void say_state(const speaker *self, const char *state, bool negated)
{
    const char *feature = its_feature(self, true);

    if (feature == all_features)
        SAY(self, "%s of %s is %s", negated ? "none" : "one", feature, state);
    else if (self->rule->moment == CARC_AT_PLACING)
        SAY(self, "%s would %sbe %s", feature, negated ? "not " : "", state);
    else
        SAY(self, "%s is %s%s", feature, negated ? "not " : "", state);
}

static void say_clause(const speaker *self, const carc_clause *clause, bool negated)
{
    if (clause->test == CARC_NOT) {
        say_clause(self, clause->inner, !negated);
    } else if (clause->test == CARC_BETWEEN) {
        say_comparison(self, clause, negated);
    } else if (clause->test == CARC_IS) {
        say_state(self, clause->value == CARC_IS_COMPLETE ? "complete" : "unfinished", negated);
    } else if (clause->test == CARC_OPTION_IS) {
        const carc_pack_name *name = &self->pack->names[clause->name];
        SAY(self, "the option %s is %s", name->name, negated ? "not " : "");
        if (name->option.type == CARC_OPTION_NUMBER)
            SAY(self, "%d", clause->value);
        else
            SAY(self, "\"%s\"",
                name->option.choices ? name->option.choices[clause->value]
                : clause->value      ? "true"
                                     : "false");
    } else {
        for (const carc_clause *one = clause->inner; one; one = one->next) {
            bool nested = one->test == CARC_ALL || one->test == CARC_EITHER;
            SAY(self, "%s", nested ? "(" : "");
            say_clause(self, one, negated);
            SAY(self, "%s%s", nested ? ")" : "",
                !one->next                              ? ""
                : (clause->test == CARC_ALL) != negated ? " and "
                                                        : " or ");
        }
    }
}

static void say_effects(const speaker *self, const carc_effect *effect);

static void say_payment(const speaker *teller, const carc_effect *effect)
{
    const speaker *self = &(speaker){teller->pack, teller->rule, teller->out,
                                     effect->payees != CARC_TO_YOU || speaks_of_owner(teller)};
    static const char *const payees[] = {"you",
                                         "each other player",
                                         "every player",
                                         "its owner",
                                         "each player with the majority",
                                         "each player with a follower there",
                                         "each player who is highest in ",
                                         "each player who is lowest in "};
    bool points = effect->deed == CARC_DO_AWARD;
    carc_value_scope scope =
        points ? CARC_PER_PLAYER : self->pack->names[effect->name].counter.scope;

    if (scope == CARC_PER_PLAYER) {
        carc_payees to =
            effect->payees == CARC_TO_YOU && speaks_of_owner(self) ? CARC_TO_OWNER : effect->payees;
        SAY(self, "%s", payees[to]);
        say_amount(self, effect->most, false);
        SAY(self, " %s%s ", points ? "score" : "get", to == CARC_TO_YOU ? "" : "s");
    } else {
        SAY(self, "add ");
    }
    say_amount(self, effect->amount, true);
    if (points)
        return;
    SAY(self, scope == CARC_PER_PLAYER ? " in " : " to the ");
    say_noun(self, self->pack->names[effect->name].name, false);
    SAY(self, "%s",
        self->rule->move && effect->payees == CARC_TO_YOU && scope == CARC_PER_PLAYER &&
                effect->amount->measure == CARC_BY_NUMBER && effect->amount->name < 0
            ? " (which you must have)"
        : scope != CARC_PER_CELL ? ""
        : effect->things         ? " on each "
                                 : " on that tile");
    if (effect->things)
        say_things(self, effect->things, false);
}

static void say_target(const speaker *self, const carc_effect *effect, const char *article,
                       const char *it)
{
    SAY(self, "%s", effect->things ? article : it);
    if (effect->things)
        say_things(self, effect->things, false);
}

static void say_throw(const speaker *self, const carc_effect *effect)
{
    SAY(self, effect->deed == CARC_DO_THROW ? "a die is thrown" : "a token is dealt");
    for (int i = 0; i < effect->face_count; i++) {
        SAY(self, "%s on a %d", i ? ";" : ":", i + 1);
        if (effect->faces[i].copies > 1)
            SAY(self, " (%d of them)", effect->faces[i].copies);
        SAY(self, ", ");
        say_effects(self, effect->faces[i].effects);
    }
}

static void say_effect(const speaker *self, const carc_effect *effect)
{
    static const char *const parts[] = {
        "its worth changes by ", "it counts further tiles, ", "its rate changes by ",
        "each player on it gets a bonus of ", "after any halving, its worth changes by "};

    switch (effect->deed) {
    case CARC_DO_AWARD:
    case CARC_DO_GAIN:
        say_payment(self, effect);
        break;
    case CARC_DO_SEND_HOME:
        say_target(self, effect, "every ", "it");
        SAY(self, " goes home");
        break;
    case CARC_DO_PUT:
        if (effect->name != CARC_NONE)
            say_traits(self, (carc_traits){0, UINT64_C(1) << effect->name}, false);
        SAY(self, "%s goes to ",
            effect->name == CARC_NONE                        ? "it"
            : self->pack->names[effect->name].figure.neutral ? ""
                                                             : " of yours");
        say_target(self, effect, "the first ",
                   self->rule->each                      ? "it"
                   : self->rule->moment == CARC_AT_START ? "the start tile"
                                                         : "the new tile");
        break;
    case CARC_DO_SCORE:
        say_target(self, effect, "every ", its_feature(self, true));
        SAY(self, " is scored as it stands");
        break;
    case CARC_DO_THROW:
    case CARC_DO_DEAL:
        say_throw(self, effect);
        break;
    case CARC_DO_ADD:
        SAY(self, "%s", parts[effect->part]);
        say_amount(self, effect->amount, true);
        break;
    case CARC_DO_IF:
        SAY(self, "(if ");
        say_clause(self, effect->clause, false);
        SAY(self, ", ");
        say_effects(self, effect->then);
        SAY(self, "%s", effect->otherwise ? "; otherwise " : "");
        if (effect->otherwise)
            say_effects(self, effect->otherwise);
        SAY(self, ")");
        break;
    default:
        SAY(self, "%s",
            effect->deed == CARC_DO_FORBID  ? "that is not allowed"
            : effect->deed == CARC_DO_VOID  ? "its tiles and pennants pay nothing"
            : effect->deed == CARC_DO_HALVE ? "its worth is halved, rounding up"
                                            : "the player on turn gets another turn");
    }
}

static void say_effects(const speaker *self, const carc_effect *effect)
{
    SAY(self, "%s", effect ? "" : "nothing happens");
    for (; effect; effect = effect->next) {
        say_effect(self, effect);
        SAY(self, "%s", effect->next ? ", and " : "");
    }
}

static void say_moment(const speaker *self)
{
    static const char *const moments[CARC_MOMENTS] = {"At the start of the game",
                                                      "At the start of your turn",
                                                      "When you would place a tile",
                                                      "When you have placed a tile",
                                                      "As your action",
                                                      "When you would put ",
                                                      "When you have put ",
                                                      "After your action",
                                                      "When you complete ",
                                                      "In the scoring of ",
                                                      "After the scoring",
                                                      "At the end of your turn",
                                                      "At the end of the game"};
    const carc_rule *rule = self->rule;
    carc_traits mark = {0, rule->mark == CARC_NONE ? 0 : UINT64_C(1) << rule->mark};
    bool puts = rule->moment == CARC_AT_PUTTING || rule->moment == CARC_AT_PUT;
    bool narrowed = mark.names || carc_any_traits(rule->features);

    SAY(self, "%s", moments[rule->moment]);
    if (rule->moment == CARC_AT_PLACING && rule->needs_features && !narrowed)
        SAY(self, " that adds to a feature");
    if (puts && rule->figures && carc_any_traits(rule->figures->which))
        say_traits(self, rule->figures->which, false);
    else if (puts)
        SAY(self, rule->figures && rule->figures->followers ? "a follower" : "a figure");
    if (puts || rule->moment == CARC_AT_COMPLETED || rule->moment == CARC_AT_SCORING) {
        SAY(self, "%s%s", puts ? " on " : "", carc_any_traits(rule->features) ? "" : "a feature");
        say_traits(self, rule->features, false);
        say_narrowing(self, "with", mark, false);
    } else if (narrowed) {
        SAY(self, rule->moment <= CARC_AT_PLACED ? " with " : ", if the new tile has ");
        say_traits(self, carc_any_traits(rule->features) ? rule->features : mark, false);
        say_narrowing(self, "that has", carc_any_traits(rule->features) ? mark : (carc_traits){0},
                      false);
    }
}

static void say_move(const speaker *self)
{
    const carc_rule *rule = self->rule;

    SAY(self, ", %s %s ", rule->everyone ? "each player" : "you", rule->must ? "must" : "may");
    if (rule->must_if) {
        SAY(self, "(and must, if ");
        say_clause(self, rule->must_if, false);
        SAY(self, ") ");
    }
    SAY(self, "play \"%s\"%s", rule->move, rule->each ? " for one " : "");
}

void carc_say_rule(const carc_pack *pack, const carc_rule *rule, carc_text *out)
{
    const speaker *self = &(speaker){pack, rule, out, false};

    say_moment(self);
    if (rule->move)
        say_move(self);
    else if (rule->each)
        SAY(self, rule->only_first ? ", for the first " : ", for each ");
    if (rule->each)
        say_things(self, rule->each, false);
    if (rule->clause) {
        SAY(self, ", if ");
        say_clause(self, rule->clause, false);
    }
    SAY(self, ": ");
    say_effects(self, rule->effects);
    SAY(self, ".%s", rule->no_figure ? " You then put no figure at all in that turn." : "");
}

static void say_figure(const speaker *self, const carc_figure_def *figure)
{
    if (figure->neutral) {
        SAY(self, "There is one %s, which belongs to nobody", figure->name);
    } else {
        SAY(self, "Each player has %d ", figure->count);
        say_noun(self, figure->name, figure->count > 1);
        if (figure->follower)
            SAY(self, ", a follower of strength %d", figure->strength ? figure->strength : 1);
        else
            SAY(self, ", which claims nothing");
        if (figure->traits & CARC_FIGURE_CORNER)
            SAY(self, ". As the action it goes on a corner of the new tile where four tiles meet "
                      "in one field");
        else
            SAY(self, figure->traits & CARC_FIGURE_NO_PUT ? ". Only a rule puts it"
                      : figure->types                     ? ". As the action it is put"
                                      : ". As the action it is put like a meeple");
        say_narrowing(self, "on",
                      (carc_traits){figure->traits & CARC_FIGURE_CORNER ? 0 : figure->types, 0},
                      false);
    }
    SAY(self, "%s.\n",
        figure->traits & CARC_FIGURE_SAFE ? ". It is protected, as from the dragon" : "");
}

static void say_site(const speaker *self, const carc_pack_name *site)
{
    SAY(self, "Each ");
    say_noun(self, site->name, false);
    SAY(self, " has room for %d follower%s", site->room, site->room == 1 ? "" : "s");
    for (unsigned ways = site->completed_by; ways; ways &= ways - 1)
        SAY(self, "%s%s",
            ways == site->completed_by ? ", and is complete once it has tiles to its "
            : ways & (ways - 1)        ? ", "
                                       : " and ",
            carc_direction_names[__builtin_ctz(ways) - 1]);
    SAY(self, ".\n");
}

bool carc_tileset_explain(const carc_tileset *set, carc_text *out)
{
    const carc_pack *pack = set->pack;
    const speaker *self = &(speaker){pack, NULL, out, false};

    for (int i = 0; pack && i < pack->name_count; i++) {
        const carc_pack_name *name = &pack->names[i];
        if (name->own && name->sort == CARC_SORT_FIGURE)
            say_figure(self, &name->figure);
        if (name->own && name->sort == CARC_SORT_SITE)
            say_site(self, name);
        if (name->counter.initial)
            SAY(self, "%s starts with %d %s.\n", name->counter.counter ? "Each player" : "The game",
                name->counter.initial, name->name);
    }
    if (pack && pack->claimable) {
        SAY(self, "Followers may also claim ");
        say_traits(self, (carc_traits){pack->claimable, 0}, true);
        SAY(self, ".\n");
    }
    for (int i = 0; pack && i < pack->rule_count; i++)
        SAY(self, "%s\n", pack->rules[i].sentence);
    return !out->failed;
}
