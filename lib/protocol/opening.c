/* From a request to a set, to rules, and to a game at a table. */
#include "catalog/catalog.h"
#include "protocol/session.h"
#include "support/fields.h"

#include <string.h>

/* A built-in name or a whole set. NULL with the reasons in the report. */
static carc_tileset *set_from(carc_request *request, const carc_node *node)
{
    carc_text *text = &request->scratch;

    if (json_is_string(node->json))
        return carc_tileset_builtin(request->catalog, json_string_value(node->json),
                                    request->report);
    carc_add_node(request, node, text);
    if (text->failed)
        return NULL;
    carc_tileset *set =
        carc_tileset_parse(request->catalog, NULL, text->data, text->length, request->report);
    carc_text_clear(text);
    return set;
}

const carc_tileset *carc_given_set(carc_request *request)
{
    const carc_node *node = carc_given(request->top, "set");

    if (!node)
        carc_refuse(request, "bad-request", "\"set\" must be a built-in name or a tile set");
    else if (!(request->set = set_from(request, node)))
        carc_refuse_as_reported(request);
    return request->set;
}

/* A list of names, or the options, as carc_rules_def takes them. */
static const char *comma_list(carc_request *request, const carc_node *rules, const char *key)
{
    const carc_node *list = carc_given(rules, key);
    bool options = strcmp(key, "options") == 0;
    carc_text *text = &request->scratch;
    bool ok = !list || (options ? json_is_object(list->json) : json_is_array(list->json));

    for (const carc_node *item = list ? list->first : NULL; item && ok; item = item->next) {
        const char *word = json_string_value(item->json);
        size_t start = text->length;
        if (options)
            carc_text_printf(text, "%s=", item->key);
        if (word)
            carc_text_add(text, word);
        else
            carc_add_node(request, item, text);
        ok = (word || options) && !strchr(carc_text_data(text) + start, ',');
        carc_text_add(text, ",");
    }
    if (!ok)
        carc_refuse(request, "bad-request", "\"%s\" must be %s", key,
                    options ? "an object of single values"
                            : "a list of names; a pack goes into \"sets\", and its id into "
                              "\"expansions\"");
    char *copy = carc_request_array(request, (int)text->length, 1);
    if (text->failed)
        carc_refuse_for_memory(request);
    else if (copy)
        memcpy(copy, carc_text_data(text), text->length);
    carc_text_clear(text);
    return copy;
}

static void read_seats(carc_request *request, const carc_node *node, carc_rules_def *def,
                       const char **names)
{
    int64_t count = (int64_t)json_array_size(node->json);
    bool ok = (count || carc_node_whole(request, node, &count)) && count >= 1 &&
              count <= CARC_MAX_PLAYERS;

    for (const carc_node *item = node->first; item && ok; item = item->next) {
        names[item->index] = json_string_value(item->json);
        ok = names[item->index] != NULL;
        def->names = names;
    }
    def->players = (int)count;
    if (!ok)
        carc_refuse(request, "bad-request", "\"players\" must be 1 to %d, or so many names",
                    CARC_MAX_PLAYERS);
}

static void check_rules_members(carc_request *request, const carc_node *node)
{
    static const char *const keys[] = {"players", "sets", "expansions", "with", "options", NULL};
    const carc_node *sets = carc_given(node, "sets");

    if (!json_is_object(node->json)) {
        carc_refuse(request, "bad-request", "\"rules\" must be an object");
        return;
    }
    for (const carc_node *member = node->first; member; member = member->next)
        if (carc_find_word(keys, member->key) == CARC_NONE)
            carc_refuse(request, "bad-request",
                        "\"rules\" has players, sets, expansions, with and options, not \"%.80s\"",
                        member->key);
    if (sets && (!json_is_array(sets->json) || json_array_size(sets->json) > CARC_MAX_SETS))
        carc_refuse(request, "bad-request", "\"sets\" must be a list of at most %d", CARC_MAX_SETS);
}

static carc_rules *rules_from(carc_request *request, const carc_node *node)
{
    const carc_node *list = carc_given(node, "sets");
    const char *names[CARC_MAX_PLAYERS];
    carc_tileset *sets[CARC_MAX_SETS];
    carc_rules_def def = {.size = sizeof def, .tilesets = sets};

    check_rules_members(request, node);
    def.expansions = comma_list(request, node, "expansions");
    def.with = comma_list(request, node, "with");
    def.options = comma_list(request, node, "options");
    if (carc_given(node, "players"))
        read_seats(request, carc_given(node, "players"), &def, names);
    for (const carc_node *item = list ? list->first : NULL; item && !request->refused;
         item = item->next)
        if (!(sets[def.tileset_count++] = set_from(request, item)))
            carc_refuse_as_reported(request);
    carc_rules *rules =
        request->refused ? NULL : carc_rules_new(request->catalog, &def, request->report);
    if (!rules)
        carc_refuse_as_reported(request);
    for (int i = 0; i < def.tileset_count; i++)
        carc_tileset_free(sets[i]);
    return rules;
}

const carc_rules *carc_given_rules(carc_request *request)
{
    const carc_node *node = carc_given(request->top, "rules");

    if (node)
        return request->rules = rules_from(request, node);
    if (!request->game)
        carc_refuse_for_no_game(request);
    return request->game ? carc_game_rules(request->game) : NULL;
}

/* The record as a file would have it: without the nulls that stand for its optional parts. */
static void write_given_record(const carc_request *request, const carc_node *game, carc_text *out)
{
    static const char *const optional[] = {"expansions", "options", "position", NULL};

    carc_text_add(out, "{");
    for (const carc_node *member = game->first; member; member = member->next) {
        if (json_is_null(member->json) && carc_find_word(optional, member->key) != CARC_NONE)
            continue;
        carc_node whole = carc_key_of(member);
        carc_text_add(out, out->length > 1 ? "," : "");
        carc_add_node(request, &whole, out);
    }
    carc_text_add(out, "}");
}

static carc_record *given_record(carc_request *request)
{
    const carc_node *game = carc_given(request->top, "game");
    const char *text = carc_given_text(request, "text");

    if (game) {
        write_given_record(request, game, &request->scratch);
        text = request->scratch.failed ? NULL : request->scratch.data;
    } else if (!text && carc_given_rules(request)) {
        return carc_record_new(request->rules);
    }
    return text ? carc_record_parse(request->catalog, NULL, text, strlen(text), request->report)
                : NULL;
}

/* For a game that has been given none. */
static void seed_anew(carc_request *request, carc_record *record, carc_random *seeds)
{
    uint64_t seed = carc_random_next(seeds);

    if (!request->session->def.seed && !carc_random_secret(&seed))
        carc_refuse(request, "bad-request", "the system gives no random numbers; pass a \"seed\"");
    else if (record->position > 0 && !carc_game_over(record->game))
        carc_put_bool(request->out, "reshuffled", true);
    carc_record_set_seed(record, seed);
}

void carc_answer_new(carc_request *request)
{
    carc_session *session = request->session;
    const carc_node *game = carc_given(request->top, "game");
    bool events = carc_given_flag(request, "events");
    carc_random seeds = session->seeds;
    uint64_t seed = 0;

    if (!carc_given_seed(request, &seed) ||
        (game ? !json_is_object(game->json)
              : !carc_given_text(request, "text") && !carc_given(request->top, "rules")))
        carc_refuse(
            request, "bad-request",
            "\"new\" needs a record as \"game\" or \"text\", or else \"rules\", and takes a "
            "whole number as \"seed\"");
    if (!request->table && session->tables.by_name.count >= session->def.max_tables)
        carc_refuse(request, "too-large", "at most %d tables may be open; \"close\" one first",
                    session->def.max_tables);
    carc_record *record = request->refused ? NULL : given_record(request);
    if (!record) {
        carc_refuse_as_reported(request);
        return;
    }
    carc_put_diagnostics(request->out, request->report);
    if (carc_given(request->top, "seed"))
        carc_record_set_seed(record, seed);
    else if (!record->seeded)
        seed_anew(request, record, &seeds);
    if (events && !request->refused)
        carc_put_past_events(request, record);
    bool secured = carc_reply_secured(request);
    if (secured && request->table)
        carc_stop_searches(session, request->table);
    if (secured && carc_tables_open(&session->tables, request->table_name, record)) {
        session->seeds = seeds;
        return;
    }
    carc_record_free(record);
    if (!request->refused)
        carc_refuse_for_memory(request);
}

void carc_answer_close(carc_request *request)
{
    if (!carc_reply_secured(request))
        return;
    carc_stop_searches(request->session, request->table);
    carc_tables_close(&request->session->tables, request->table);
}
