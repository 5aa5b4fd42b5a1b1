/* A save's sets, elements and rules as our sets, expansions and options. */
#include "save.h"

#include <string.h>

enum { FAMILIES = 6, MOST_PLAYERS = 8, MOST_TIMES = 40 };

/* Each has a first edition, and with ":2" a second with gardens. */
static const char *const families[FAMILIES][2] = {{"basic", "base"},
                                                  {"robbers-son", "robbers-son"},
                                                  {"inns-and-cathedrals", "inns-cathedrals"},
                                                  {"river/1", "river"},
                                                  {"traders-and-builders", "traders-builders"},
                                                  {"princess-and-dragon", "princess-dragon"}};

enum { BASE, ROBBERS_SON, RIVER = 3, PRINCESS_DRAGON = 5 };

/* Elements that switch on part of an expansion: the element, the expansion, and our option. */
static const char *const switches[][3] = {{"abbot", "abbot", NULL},
                                          {"robbers-son", "robbers-son", NULL},
                                          {"inn", "inns-cathedrals", "inns"},
                                          {"cathedral", "inns-cathedrals", "cathedrals"},
                                          {"big-follower", "inns-cathedrals", "big-meeple"},
                                          {"traders", "traders-builders", "goods"},
                                          {"builder", "traders-builders", "builder"},
                                          {"pig", "traders-builders", "pig"},
                                          {"dragon", "princess-dragon", "dragon"},
                                          {"fairy", "princess-dragon", "fairy"},
                                          {"portal", "princess-dragon", "portal"},
                                          {"princess", "princess-dragon", NULL}};

/* Rules that are options of ours: the rule, the element that it needs, and our option. */
static const char *const variants[][3] = {
    {"tiny-city-scoring", NULL, "tiny-city"},
    {"robbers-son-action", "robbers-son", "robbers-son.removal"},
    {"princess-action", "princess", "princess-dragon.princess"},
    {"dragon-move", "dragon", "princess-dragon.dragon-moves"}};

/* Elements that act only through a symbol which none of our sets has. */
static const char *const idle_elements[] = {
    "pig-herd",    "vineyard",    "hill",   "siege",   "escape",  "shrine",
    "festival",    "wind-rose",   "gold",   "ferry",   "flier",   "bazaar",
    "watchtower",  "tower",       "church", "acrobat", "big-top", "labyrinth",
    "corn-circle", "marketplace", "mage",   "witch",   NULL};

/* Rules of elements that are refused or idle, so that their value cannot matter. */
static const char *const idle_rules[] = {"barn-placement",
                                         "wagon-move",
                                         "bazaar-no-auction",
                                         "hill-tiebreaker",
                                         "espace-variant",
                                         "gq11-pig-herd",
                                         "tunnelize-other-expansions",
                                         "more-tunnel-tokens",
                                         "festival-return",
                                         "keep-monasteries",
                                         "labyrinth-variant",
                                         "little-buildings-scoring",
                                         "king-and-robber-scoring",
                                         "count-move",
                                         "coc-final-scoring",
                                         NULL};

typedef struct setup {
    const importer *importer;
    carc_source *source;
    const carc_node *elements;
    int times[FAMILIES][2]; /* by edition */
    carc_text expansions, options;
    carc_tileset *sets[FAMILIES * 2 * MOST_TIMES + 1];
    int set_count;
} setup;

static void lack(const setup *self, const carc_node *node, const char *what)
{
    carc_node place = node->key ? carc_key_of(node) : *node;

    carc_error(self->source, &place, "unsupported-rule",
               "the game would have another meaning here, so it is not imported",
               "the save uses %s \"%.80s\", which carc lacks", what, node->key ? node->key : "");
}

static const carc_node *members(const setup *self, const carc_node *node)
{
    return carc_expect_object(self->source, node) ? node->first : NULL;
}

/* A count, or 1 for true. */
static double amount(const carc_node *node)
{
    const char *text = node ? json_string_value(node->json) : NULL;
    double value = 0;

    if (!node || carc_node_number(node, &value))
        return value;
    return !json_is_false(node->json) && !json_is_null(node->json) &&
           !(text && carc_same_word(text, "false"));
}

static bool has_element(const setup *self, const char *name)
{
    return amount(carc_member(self->elements, name)) > 0;
}

static bool has_family(const setup *self, int family)
{
    return self->times[family][0] + self->times[family][1] > 0;
}

static void read_sets(setup *self, const carc_node *sets)
{
    for (const carc_node *member = members(self, sets); member; member = member->next) {
        size_t length = strcspn(member->key, ":");
        int edition = strcmp(member->key + length, ":2") == 0;
        int family = 0;
        while (family < FAMILIES && (strlen(families[family][0]) != length ||
                                     strncmp(families[family][0], member->key, length) != 0))
            family++;
        if (family < FAMILIES &&
            (edition || !member->key[length] || strcmp(member->key + length, ":1") == 0))
            carc_read_int(self->source, member, 0, MOST_TIMES, &self->times[family][edition]);
        else if (amount(member) > 0)
            lack(self, member, "the tile set");
    }
}

static bool is_idle(const setup *self, const char *element)
{
    if (strcmp(element, "well") == 0 || strcmp(element, "tunnel") == 0)
        return !has_family(self, element[0] == 'w' ? ROBBERS_SON : PRINCESS_DRAGON);
    return carc_find_word(idle_elements, element) != CARC_NONE;
}

static void read_elements(setup *self)
{
    static const char *const plain[] = {"small-follower", "farmers", "garden", NULL};
    int meeples = 0;

    carc_read_int(self->source, carc_member(self->elements, "small-follower"), 0, 250, &meeples);
    carc_text_printf(&self->options, "meeples=%d,farmers=%s,", meeples,
                     has_element(self, "farmers") ? "true" : "false");
    for (const carc_node *member = members(self, self->elements); member; member = member->next) {
        int i = 0;
        while (i < CARC_COUNT(switches) && strcmp(switches[i][0], member->key) != 0)
            i++;
        if (amount(member) <= 0 || carc_find_word(plain, member->key) != CARC_NONE ||
            is_idle(self, member->key))
            continue;
        if (i == CARC_COUNT(switches) || amount(member) > 1)
            lack(self, member, i == CARC_COUNT(switches) ? "the element" : "more than one");
        else
            carc_text_printf(&self->expansions, "%s,", switches[i][1]);
    }
    for (int i = 0; i < CARC_COUNT(switches); i++) {
        if (has_element(self, switches[i][0]) ||
            !strstr(carc_text_data(&self->expansions), switches[i][1]))
            continue;
        if (switches[i][2])
            carc_text_printf(&self->options, "%s.%s=false,", switches[i][1], switches[i][2]);
        else
            carc_text_add(&self->options, "princess-dragon.princess=off,");
    }
}

static void read_rule(setup *self, const carc_node *member)
{
    const char *value = json_is_string(member->json) ? json_string_value(member->json) : "";
    int i = 0;

    while (i < CARC_COUNT(variants) && strcmp(variants[i][0], member->key) != 0)
        i++;
    if (i == CARC_COUNT(variants)) {
        bool usual_fairy = strcmp(member->key, "fairy-placement") == 0 &&
                           (strcmp(value, "next-follower") == 0 || !has_element(self, "fairy"));
        if (!usual_fairy && carc_find_word(idle_rules, member->key) == CARC_NONE)
            lack(self, member, "a variant of the rule");
    } else if (!variants[i][1] || has_element(self, variants[i][1])) {
        static const char *const values[] = {
            "2", "4", "may", "must", "before-scoring", "after-scoring", NULL};
        if (json_is_number(member->json))
            value = carc_node_text(self->source, member, &self->source->arena);
        if (value && carc_find_word(values, value) != CARC_NONE)
            carc_text_printf(&self->options, "%s=%s,", variants[i][2], value);
        else
            lack(self, member, "a variant of the rule");
    }
}

static void read_start(setup *self, const carc_node *list, frame *start)
{
    const carc_node *first = carc_items(self->source, list);
    const char *id = carc_read_string(self->source, carc_member(first, "tile"));
    int rotation = 0;

    carc_read_int(self->source, carc_member(first, "x"), -1000, 1000, &start->origin.x);
    carc_read_int(self->source, carc_member(first, "y"), -1000, 1000, &start->origin.y);
    carc_read_int(self->source, carc_member(first, "rotation"), 0, 270, &rotation);
    start->turns = rotation / 90;
    if (first && (first->next || !id || rotation % 90 ||
                  strcmp(id, has_family(self, RIVER) ? "RI/s" : "BA/RCr") != 0))
        lack(self, list, "an unusual");
}

static void add_to_count(json_t *tile, json_int_t more)
{
    json_object_set_new(tile, "count",
                        json_integer(json_integer_value(json_object_get(tile, "count")) + more));
}

static void remove_gardens(json_t *tile)
{
    json_t *segments = json_object_get(tile, "segments");

    for (size_t i = json_array_size(segments); i-- > 0;)
        if (strcmp(json_string_value(json_object_get(json_array_get(segments, i), "type")),
                   "garden") == 0)
            json_array_remove(segments, i);
}

/* One set of the save's own that holds every copy of a family. */
static carc_tileset *edited_set(const setup *self, int family, bool gardens)
{
    const char *name = families[family][1];
    json_t *set = builtin_set_json(self->importer, name);
    json_t *tiles = json_object_get(set, "tiles");
    int times = self->times[family][0] + self->times[family][1];

    for (size_t i = 0; i < json_array_size(tiles); i++) {
        json_t *tile = json_array_get(tiles, i);
        bool single = family == RIVER && json_object_get(tile, "marks"); /* one spring, one lake */
        add_to_count(tile,
                     single ? 0 : json_integer_value(json_object_get(tile, "count")) * (times - 1));
    }
    for (const known_tile *known = known_tiles; known->id && self->times[family][1]; known++) {
        if (!known->plain_id || strcmp(known->set, name) != 0)
            continue;
        json_t *tile = known_tile_json(set, known);
        json_object_set_new(tile, "count", json_integer(self->times[family][1]));
        json_array_append_new(tiles, tile);
        add_to_count(find_tile_json(set, known->plain_id), -self->times[family][1]);
    }
    for (size_t i = 0; i < json_array_size(tiles) && !gardens; i++)
        remove_gardens(json_array_get(tiles, i));
    json_object_del(set, "totals");
    json_object_update_new(
        set, json_pack("{so s[s]}", "id", json_sprintf("jcz-%s", name), "allow", "same-tile"));
    carc_tileset *parsed = set ? parse_set_json(self->importer, set, NULL) : NULL;
    json_decref(set);
    return parsed;
}

/* Our usual start tile leaves a game with the River; JCloisterZone's stays in the deck. */
static carc_tileset *spare_start_tile(const setup *self)
{
    json_t *base = builtin_set_json(self->importer, "base");
    json_t *tile = find_tile_json(base, "D");

    json_object_update_new(tile, json_pack("{ss si}", "id", SPARE_START_TILE, "count", 1));
    json_t *set = json_pack("{ss si ss s[O]}", "format", "carc-tiles", "version", 1, "id",
                            "jcz-spare", "tiles", tile);
    carc_tileset *parsed = parse_set_json(self->importer, set, NULL);
    json_decref(set);
    json_decref(base);
    return parsed;
}

static void make_sets(setup *self)
{
    /* Without the element an abbot may not use a garden; without an abbot nothing can. */
    bool gardens = has_element(self, "garden") || !has_element(self, "abbot");

    for (int family = 0; family < FAMILIES; family++) {
        int first = self->times[family][0];
        int second = self->times[family][1];
        bool has_gardens = second || family == ROBBERS_SON;
        bool builtin = family == ROBBERS_SON || !second || (family == BASE && !first);
        if (builtin && (gardens || !has_gardens) && (family != RIVER || first <= 1)) {
            for (int i = 0; i < first + second; i++)
                self->sets[self->set_count++] = carc_tileset_builtin(
                    self->importer->catalog,
                    family == BASE && second ? "base-gardens" : families[family][1], NULL);
        } else if (first + second > 0) {
            self->sets[self->set_count++] = edited_set(self, family, gardens);
        }
    }
    if (has_family(self, RIVER))
        carc_text_add(&self->expansions, "river");
    if (has_family(self, RIVER) && has_family(self, BASE))
        self->sets[self->set_count++] = spare_start_tile(self);
}

static carc_rules *make_rules(setup *self, const carc_node *save)
{
    const carc_node *players = carc_require(self->source, save, "players");
    const char *names[MOST_PLAYERS] = {0};
    carc_rules_def def = {.size = sizeof def,
                          .players = carc_item_count(players),
                          .names = names,
                          .sets = "",
                          .tilesets = self->sets};

    for (const carc_node *item = carc_items(self->source, players);
         item && item->index < MOST_PLAYERS; item = item->next)
        names[item->index] = carc_read_string(self->source, carc_member(item, "name"));
    if (players && (def.players < 1 || def.players > MOST_PLAYERS))
        carc_error(self->source, players, "bad-value", "", "a game has 1 to %d players, not %d",
                   MOST_PLAYERS, def.players);
    if (!carc_source_ok(self->source))
        return NULL;
    make_sets(self);
    def.tileset_count = self->set_count;
    def.expansions = carc_text_data(&self->expansions);
    def.options = carc_text_data(&self->options);
    carc_report *report = cli_need(carc_report_new(NULL));
    carc_rules *rules = carc_rules_new(self->importer->catalog, &def, report);
    for (int i = 0; !rules && carc_report_get(report, i); i++)
        carc_error(self->source, carc_member(save, "setup"), "unsupported-rule", "",
                   "this set-up cannot be played: %s", carc_report_get(report, i)->message);
    carc_report_free(report);
    return rules;
}

carc_rules *convert_setup(const importer *self, const carc_node *save, frame *start)
{
    const carc_node *node = carc_require(self->source, save, "setup");
    setup game = {.importer = self, .source = self->source};

    if (!carc_expect_object(self->source, node))
        return NULL;
    game.elements = carc_require(self->source, node, "elements");
    read_sets(&game, carc_require(self->source, node, "sets"));
    read_elements(&game);
    for (const carc_node *member = members(&game, carc_member(node, "rules")); member;
         member = member->next)
        read_rule(&game, member);
    read_start(&game, carc_member(node, "start"), start);
    carc_rules *rules = make_rules(&game, save);
    for (int i = 0; i < game.set_count; i++)
        carc_tileset_free(game.sets[i]);
    carc_text_release(&game.expansions);
    carc_text_release(&game.options);
    return rules;
}
