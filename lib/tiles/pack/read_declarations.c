/* Reads what a pack brings: marks, sites, figures, counters and options. */
#include "tiles/pack/reader.h"

#include <string.h>

/* The first are by sort. */
const char *const carc_pack_keys[] = {"marks",   "sites",     "figures", "counters",
                                      "options", "claimable", "rules",   NULL};

static void read_mark(carc_pack_reader *reader, const carc_node *node, carc_pack_name *mark)
{
    static const char *const places[] = {"tile",  "road",      "city",   "field",
                                         "river", "monastery", "garden", NULL};

    CARC_EACH_ITEM(item, node)
    {
        int place = carc_read_word(reader->source, item, places, "a place for a mark");
        mark->places |= place == CARC_NONE ? 0 : 1U << place;
    }
    if (json_is_array(node->json) && !node->first)
        carc_error(reader->source, node, "bad-value",
                   "say where it lies, such as \"road\" or \"tile\"", "the mark has no place");
}

static void read_site(carc_pack_reader *reader, const carc_node *node, carc_pack_name *site)
{
    static const char *const keys[] = {"completed-by", "room", NULL};
    const carc_node *shape = carc_member(node, "completed-by");
    carc_where where = {0};
    int cells = 0;

    site->room = 1;
    if (!carc_expect_keys(reader, node, keys))
        return;
    if (carc_find_word(carc_type_names, site->name) != CARC_NONE)
        carc_error(reader->source, node, "bad-value", "give it a name of its own",
                   "\"%s\" is a type of feature already", site->name);
    carc_read_int(reader->source, carc_member(node, "room"), 0, 9, &site->room);
    if (!shape)
        return;
    int errors = reader->source->errors;
    carc_read_region(reader, shape, &where);
    for (carc_direction way = CARC_NO_DIRECTION; way <= CARC_NORTH_WEST; way++) {
        static const signed char x[] = {0, 0, 1, 1, 1, 0, -1, -1, -1};
        static const signed char y[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
        unsigned inside =
            (unsigned)where.rows[CARC_PACK_REACH + y[way]] >> (CARC_PACK_REACH + x[way]) & 1U;
        site->completed_by |= way ? inside << way : 0;
        cells += (int)inside;
    }
    if ((cells != where.cells || !site->completed_by) && errors == reader->source->errors)
        carc_error(reader->source, shape, "bad-value",
                   "use \"sides\", \"diagonals\", \"neighbours\" or a picture of 3 by 3",
                   "a site is completed by some of the eight cells around it");
}

static void read_figure(carc_pack_reader *reader, const carc_node *node, carc_pack_name *name)
{
    static const char *const keys[] = {"count", "follower", "strength",     "neutral",
                                       "on",    "safe",     "only-by-rule", NULL};
    carc_source *source = reader->source;
    carc_figure_def *figure = &name->figure;
    const carc_node *on = carc_member(node, "on");
    bool safe = false;
    bool by_rule = false;

    *figure = (carc_figure_def){.size = sizeof *figure, .name = name->name, .count = 1};
    if (!carc_expect_keys(reader, node, keys))
        return;
    carc_read_int(source, carc_member(node, "count"), 1, 20, &figure->count);
    carc_read_bool(source, carc_member(node, "follower"), &figure->follower);
    carc_read_int(source, carc_member(node, "strength"), 1, 9, &figure->strength);
    carc_read_bool(source, carc_member(node, "neutral"), &figure->neutral);
    carc_read_bool(source, carc_member(node, "safe"), &safe);
    carc_read_bool(source, carc_member(node, "only-by-rule"), &by_rule);
    bool corner = carc_says(on, "corner");
    figure->types =
        corner ? 1U << CARC_FIELD : carc_read_traits(reader, on, 1U << CARC_SORT_TYPE).types;
    figure->traits = (safe ? CARC_FIGURE_SAFE : 0U) | (by_rule ? CARC_FIGURE_NO_PUT : 0U) |
                     (corner ? CARC_FIGURE_CORNER | CARC_FIGURE_NO_PUT : 0U) |
                     (figure->follower ? 0U : CARC_FIGURE_ANY_FIELD);
    const char *clash =
        figure->neutral && (figure->follower || on || figure->count > 1)
            ? "a neutral figure is a single one, stands wherever a rule puts it, and is no follower"
        : figure->strength && !figure->follower ? "only a follower has a strength"
        : corner && (figure->follower || by_rule)
            ? "a figure on a corner is no follower, and has a move of its own"
            : NULL;
    if (clash)
        carc_error(source, node, "bad-value", "leave out what does not fit", "%s", clash);
}

static void read_counter(carc_pack_reader *reader, const carc_node *node, carc_pack_name *name)
{
    static const char *const keys[] = {"for", "start", NULL};
    static const char *const scopes[] = {"game", "player", "tile", NULL};
    const carc_node *start = json_is_number(node->json) ? node : carc_member(node, "start");
    carc_value_def *counter = &name->counter;

    if (start != node)
        carc_expect_keys(reader, node, keys);
    int scope = carc_read_word(reader->source, carc_member(node, "for"), scopes,
                               "what a counter can be for");
    scope = scope == CARC_NONE ? CARC_PER_PLAYER : scope;
    *counter = (carc_value_def){.size = sizeof *counter,
                                .name = name->name,
                                .scope = (carc_value_scope)scope,
                                .counter = scope == CARC_PER_PLAYER};
    if (carc_read_int(reader->source, start, 0, CARC_PACK_NUMBER, &counter->initial) &&
        scope == CARC_PER_CELL)
        carc_error(reader->source, start, "bad-value",
                   "let a rule \"gain\" it when a tile is \"placed\"",
                   "a counter for tiles starts at 0");
}

static void read_choices(carc_pack_reader *reader, const carc_node *list, carc_pack_name *name)
{
    enum { MOST_CHOICES = 16 };
    const char **choices = carc_arena_array(&reader->set->arena, MOST_CHOICES + 1, sizeof *choices);
    carc_text joined = {.allocator = reader->source->arena.allocator};
    int count = 0;

    for (const carc_node *item = carc_items(reader->source, list);
         item && choices && count < MOST_CHOICES; item = item->next) {
        const char *choice = carc_keep_name(reader, item, carc_read_string(reader->source, item));
        if (choice && carc_find_word(choices, choice) != CARC_NONE)
            carc_error(reader->source, item, "repeated-id", "remove one of them",
                       "the choice \"%s\" stands twice", choice);
        else if (choice)
            carc_text_printf(&joined, "%s%s", count ? "|" : "", choice);
        choices[count] = choice;
        count += choice != NULL;
    }
    if (carc_item_count(list) < 2 || carc_item_count(list) > MOST_CHOICES)
        carc_error(reader->source, list, "bad-value", "list them, with the default first",
                   "an option has 2 to %d choices", MOST_CHOICES);
    name->option.type = CARC_OPTION_CHOICE;
    name->option.choices = choices;
    name->choices = carc_arena_string(&reader->set->arena, carc_text_data(&joined), joined.length);
    reader->source->no_memory |= joined.failed;
    carc_text_release(&joined);
}

static void read_option(carc_pack_reader *reader, const carc_node *node, carc_pack_name *name)
{
    static const char *const keys[][5] = {
        {"choices", "help"}, {"default", "min", "max", "help"}, {"default", "help"}};
    const carc_node *choices = carc_member(node, "choices");
    bool number =
        carc_member(node, "min") || carc_member(node, "max") ||
        (carc_member(node, "default") && json_is_number(carc_member(node, "default")->json));
    carc_option *option = &name->option;
    bool on = false;

    if (!carc_expect_keys(reader, node, keys[choices ? 0 : number ? 1 : 2]))
        return;
    option->help = carc_keep_text(reader, carc_member(node, "help"));
    if (choices) {
        read_choices(reader, choices, name);
    } else if (number) {
        option->type = CARC_OPTION_NUMBER;
        option->maximum = CARC_PACK_NUMBER;
        carc_read_int(reader->source, carc_member(node, "min"), 0, CARC_PACK_NUMBER,
                      &option->minimum);
        carc_read_int(reader->source, carc_member(node, "max"), option->minimum, CARC_PACK_NUMBER,
                      &option->maximum);
        carc_read_int(reader->source, carc_require(reader->source, node, "default"),
                      option->minimum, option->maximum, &option->initial);
    } else {
        carc_read_bool(reader->source, carc_require(reader->source, node, "default"), &on);
        option->initial = on;
    }
}

void carc_read_declarations(carc_pack_reader *reader, const carc_node *node)
{
    /* By sort. */
    static void (*const readers[])(carc_pack_reader *, const carc_node *, carc_pack_name *) = {
        read_mark, read_site, read_figure, read_counter, read_option};
    static const char *const claimable[] = {"river", "garden", NULL};
    const carc_node *claims = carc_member(node, "claimable");

    for (carc_sort sort = CARC_SORT_MARK; sort <= CARC_SORT_OPTION; sort++) {
        const carc_node *all = carc_member(node, carc_pack_keys[sort]);
        for (const carc_node *member = carc_expect_object(reader->source, all) ? all->first : NULL;
             member; member = member->next) {
            carc_node place = carc_key_of(member);
            int name = carc_pack_add_name(
                reader, member,
                (carc_pack_name){.name = carc_keep_name(reader, &place, member->key),
                                 .sort = sort,
                                 .own = true});
            if (name != CARC_NONE)
                readers[sort](reader, member, &reader->pack->names[name]);
        }
    }
    CARC_EACH_ITEM(item, claims)
    {
        int type =
            carc_read_word(reader->source, item, claimable, "a type that can be made claimable");
        reader->pack->claimable |= type == CARC_NONE ? 0 : 1U << (type ? CARC_GARDEN : CARC_RIVER);
    }
}
