/* What a request with a seat may see and do, and what becomes of a game's seed. */
#include "engine/trial.h"
#include "protocol/client.h"
#include "soak/mixture.h"

static const char *seat_text(int seat)
{
    return seat == CARC_SPECTATOR ? "'spectator'" : format("%d", seat);
}

static void open_table(const char *table, const carc_record *from, int secret)
{
    carc_text *text = carc_text_new(NULL);

    REQUIRE(carc_record_write(from, text));
    assert_has(ask_text("{'cmd': 'new', 'table': '%s', 'seed': %d, 'game': %s}", table, secret,
                        carc_text_data(text)),
               "{\"ok\": true");
    ask("{'cmd': 'meta', 'table': '%s', 'meta': %d}", table, secret);
    carc_text_free(text);
}

/* The moves of the game on the table, but with other tiles for those that rivals still hold. NULL
 * if the order of the deck forbids that. Counts the tiles that differ. */
static carc_record *twin_for(int seat, carc_random *random, int *changed)
{
    int count = carc_record_position(record);
    carc_move *moves = keep(calloc(count + 1, sizeof *moves));
    int *receivers = keep(calloc(count + 1, sizeof *receivers));
    carc_game *walker = carc_game_new(rules);
    carc_game *other = carc_game_clone(game);
    int differing = 0;

    for (int i = 0; i < count; i++) {
        moves[i] = carc_record_move(record, i);
        receivers[i] = carc_game_dealing(walker) && carc_move_verb(moves[i]) == CARC_VERB_DRAW
                           ? carc_game_player(walker)
                           : CARC_NONE;
        carc_game_play(walker, moves[i]);
    }
    carc_game_conceal(other, seat);
    carc_game_resample(other, random);
    for (int player = 0; player < carc_rules_player_count(rules); player++) {
        int held[3];
        int instead[3];
        int size = carc_game_hand_tiles(game, player, held, 3);
        REQUIRE(carc_game_hand_tiles(other, player, instead, 3) == size);
        for (int j = 0; j < size; j++) {
            int i = count - 1;
            while (receivers[i] != player || carc_move_tile(moves[i]) != held[j])
                i--;
            receivers[i] = CARC_NONE;
            moves[i] = carc_move_make(rules, MOVE(.verb = CARC_VERB_DRAW, .tile = instead[j]));
            differing += instead[j] != held[j];
        }
    }
    carc_game_free(walker);
    carc_game_free(other);
    carc_record *twin = carc_record_new(rules);
    for (int i = 0; i < count; i++)
        if (!carc_record_play(twin, moves[i], NULL)) {
            carc_record_free(twin);
            return NULL;
        }
    *changed += differing;
    return twin;
}

/* All that the host can know of a table. */
static char *whole_table(const char *table)
{
    char *file = format("%s", ask_text("{'cmd': 'record', 'table': '%s', 'seed': true}", table));

    return format("%s%s", file,
                  ask_text("{'cmd': 'history', 'table': '%s', 'from': %d}", table,
                           carc_record_position(record)));
}

/* Whether both tables accept it. */
static bool ask_both(int seat, const char *members)
{
    char *first =
        format("%s", ask_text("{'table': 'a', 'seat': %s, %s}", seat_text(seat), members));

    ck_assert_str_eq(first, ask_text("{'table': 'b', 'seat': %s, %s}", seat_text(seat), members));
    return strncmp(first, "{\"ok\": true", strlen("{\"ok\": true")) == 0;
}

/* The commands are taken from the session's own list, so one that is added later is tried too. */
static void ask_everything(int seat, bool slow_ones)
{
    static const char *const members[] = {
        "'bot': 'expert:level4', 'path': 'x', 'to': 0, 'meta': 0, 'rules': null",
        "'bot': 'mcts:20', 'details': true, 'points': true, 'events': true, 'seed': true"};
    char *names = strstr(format("%s", json_at(ask("{}"), "error")), ": ") + 2;
    const char *move =
        move_text(carc_game_deal(game, 1) ? carc_game_deal(game, 1) : carc_move_resign(rules, 0));
    carc_cell open;

    carc_board_open_cells(game, &open, 1);
    for (char *name = strtok(names, ", \""); name; name = strtok(NULL, ", \""))
        for (int i = 0; i < COUNT(members); i++)
            if (strcmp(name, "play") != 0 && (slow_ones || strcmp(name, "analyse") != 0))
                ask_both(seat, format("'cmd': '%s', 'cell': [%d, %d], 'move': '%s', 'html': %s, %s",
                                      name, open.x, open.y, move, i && slow_ones ? "true" : "false",
                                      members[i]));
    ask_both(seat, "'cmd': 'best', 'bot': 'mcts:20'");
    ask_both(seat, "'cmd': 'best', 'bot': 'random'");
    REQUIRE(ask_both(seat, "'cmd': 'record', 'seed': true"));
}

static int players_in(void)
{
    int count = 0;

    for (int player = 0; player < carc_rules_player_count(rules); player++)
        count += !carc_game_withdrawn(game, player);
    return count;
}

static void try_move(int seat, carc_move move, bool own)
{
    bool played = ask_both(seat, format("'cmd': 'play', 'move': '%s'", move_text(move)));

    REQUIRE(played == (own && !carc_game_check(game, move)));
    if (!own)
        assert_has(carc_text_data(out), "\"rule\": \"not-your-move\"");
    if (played) {
        ask("{'cmd': 'undo', 'table': 'a'}");
        ask("{'cmd': 'undo', 'table': 'b'}");
    }
}

static void try_moves(int seat, carc_random *random, bool own)
{
    bool decides = seat == carc_game_player(game) && !carc_game_chance(game);

    if (decides == own && !carc_game_over(game))
        try_move(seat, carc_game_random_move(game, random), own);
    if (!own)
        try_move(seat, carc_move_make(rules, MOVE(.verb = CARC_VERB_END)), false);
    for (int player = 0; player < carc_rules_player_count(rules); player++) {
        if ((player == seat) == own)
            try_move(seat, carc_move_withdraw(rules, player), own);
        if ((player == seat && players_in() <= 2) == own)
            try_move(seat, carc_move_resign(rules, player), own);
    }
}

static void compare_twins(int seat, carc_random *random, int *changed)
{
    carc_record *twin = twin_for(seat, random, changed);

    if (!twin)
        return;
    open_table("a", record, 1);
    open_table("b", twin, 2);
    carc_record_free(twin);
    if (carc_game_chance(game)) {
        ask("{'cmd': 'deal', 'table': 'b'}");
        ask("{'cmd': 'undo', 'table': 'b'}");
    }
    const char *before = whole_table("b");
    ask_everything(seat, carc_record_position(record) < 10);
    try_moves(seat, random, false);
    ck_assert_str_eq(whole_table("b"), before);
    try_moves(seat, random, true);
}

TEST_EACH(games_that_differ_in_secrets_answer_a_seat_alike_and_only_its_moves_change_them, 6)
{
    carc_random random = carc_random_seed(27, _i);
    int players = 2 + _i % 4;
    int changed = 0;
    mixture mix;

    mix_rules(catalog, &random, _i % 3 + 1, &mix);
    add_item(mix.options, "hand", format("%d", (_i + 3) % 4));
    start_def((carc_rules_def){.players = players,
                               .sets = mix.sets,
                               .expansions = mix.expansions,
                               .options = mix.options});
    carc_record_observe(record, NULL, NULL);
    open_session(NULL);
    for (int i = 0;; i++) {
        int seat = carc_random_below(&random, players + 2);
        if (i == 9 || carc_game_over(game) || carc_random_below(&random, 200) == 0)
            compare_twins(seat < players    ? seat
                          : seat == players ? CARC_SPECTATOR
                                            : carc_game_player(game),
                          &random, &changed);
        if (carc_game_over(game))
            break;
        carc_record_play(record,
                         players_in() > 2 && carc_random_below(&random, 200) == 0
                             ? carc_move_withdraw(rules, seat % players)
                             : carc_game_random_move(game, &random),
                         NULL);
    }
    ck_assert_int_eq(changed > 0, (_i + 3) % 4 > 0);
    close_session();
}

static void open_hands(void)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'seed': 7, 'rules': {'options': {'hand': 1}}}");
    ask_to_play("draw C; draw X");
}

TEST(a_seat_sees_its_own_hand_and_a_rivals_among_the_tiles_left)
{
    open_hands();
    json_t *state = ask("{'cmd': 'state', 'seat': 1}");
    assert_json(state, "players/0/hand_tiles", "[null]");
    assert_json(state, "players/1/hand_tiles", "['X']");
    assert_json(state, "tiles_left/C", "1");
    ck_assert(!json_object_get(json_object_get(state, "tiles_left"), "X"));
    ck_assert(!json_object_get(state, "bookkeeping"));
    assert_json(ask("{'cmd': 'legal', 'seat': 1}"), "legal", "[]");
    assert_json(ask("{'cmd': 'legal', 'seat': 0}"), "legal", "['choose C']");
    assert_json(ask("{'cmd': 'record', 'seat': 1}"), "game/moves", "['draw unseen tile','draw X']");
    close_session();
}

TEST(a_stated_position_shows_no_rivals_hand_either)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'game': {'format': 'carc-game', 'version': 3, 'players': ['A', 'B'], "
        "'sets': ['base'], 'options': {'hand': 1}, 'moves': [], 'position': {'board': [{'tile': "
        "'D', 'cell': [0, 0]}], 'players': [{'hand_tiles': ['C']}, {'hand_tiles': ['X']}]}}}");
    const char *seen = json_at(ask("{'cmd': 'record', 'seat': 1}"), "game");
    assert_json(ask("{'cmd': 'new', 'game': %s}", seen), "diagnostics", "[]");
    json_t *state = ask("{'cmd': 'state'}");
    assert_json(state, "players/0/hand_tiles", "[null]");
    assert_json(state, "players/1/hand_tiles", "['X']");
    assert_json(state, "tiles_left/C", "1");
    close_session();
}

static void keep_secret(carc_setup *setup)
{
    carc_setup_value(setup, VALUE(.name = "mission", .hidden = true));
}

static void declare_nothing(carc_setup *setup)
{
    (void)setup;
}

TEST(a_plug_ins_own_bytes_count_as_hidden)
{
    add_trial(declare_nothing);
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {'expansions': ['trial']}}");
    assert_has(ask_text("{'cmd': 'position', 'seat': 0}"), "what a plug-in hides");
    ask("{'cmd': 'new', 'rules': {'expansions': []}}");
    assert_has(ask_text("{'cmd': 'position', 'seat': 0}"), "\"board\"");
    close_session();
}

TEST(what_a_plug_in_hides_reaches_no_seat)
{
    static const char *const commands[] = {"state", "record", "position", "history", "render"};

    add_trial(keep_secret);
    open_session(NULL);
    ask("{'cmd': 'new', 'game': {'format': 'carc-game', 'version': 3, 'players': ['A', 'B'], "
        "'sets': ['base'], 'expansions': ['trial'], 'moves': [], 'position': {'board': [{'tile': "
        "'D', 'cell': [0, 0]}], 'values': [{'name': 'mission', 'value': 987654}], 'states': "
        "{'trial': 'feedfacefeedface'}}}}");
    assert_has(ask_text("{'cmd': 'state'}"), "987654");
    assert_has(ask_text("{'cmd': 'state'}"), "feedface");
    for (int i = 0; i < COUNT(commands); i++) {
        const char *reply = ask_text("{'cmd': '%s', 'seat': 0}", commands[i]);
        ck_assert(!strstr(reply, "987654") && !strstr(reply, "feedface"));
    }
    close_session();
}

TEST(what_only_the_host_may_do_is_forbidden_and_a_doubtful_seat_is_refused)
{
    static const char *const commands[] = {"new",  "close", "deal", "undo", "redo",
                                           "seek", "meta",  "save", "stop", "best"};
    static const char *const seats[] = {"null", "2", "-1", "'0'", "'host'", "true", "0.5"};

    open_hands();
    for (int i = 0; i < COUNT(commands); i++)
        assert_json(ask("{'cmd': '%s', 'seat': 1, 'bot': 'random'}", commands[i]), "code",
                    "'forbidden'");
    for (int i = 0; i < COUNT(seats); i++)
        assert_json(ask("{'cmd': 'state', 'seat': %s}", seats[i]), "code", "'bad-request'");
    assert_json(ask("{'cmd': 'best', 'seat': 0, 'bot': 'random'}"), "move", "'choose C'");
    close_session();
}

static const char *seed_of_table(void)
{
    return json_at(ask("{'cmd': 'record', 'seed': true}"), "game/dealer_seed");
}

TEST(a_game_without_a_seed_gets_one_that_no_other_has)
{
    const char *seeds[2];

    for (int i = 0; i < 2; i++) {
        open_session(NULL);
        ask("{'cmd': 'new', 'rules': {}}");
        seeds[i] = seed_of_table();
    }
    ck_assert_str_ne(seeds[0], seeds[1]);
    close_session();
}

TEST(a_seed_has_64_bits_signed_or_not)
{
    static const char *const same[] = {"-1", "18446744073709551615", "'18446744073709551615'",
                                       "'-1'"};
    static const char *const bad[] = {"18446744073709551616", "-9223372036854775809", "''", "'1x'"};

    open_session(NULL);
    for (int i = 0; i < COUNT(same); i++) {
        assert_json(ask("{'cmd': 'new', 'rules': {}, 'seed': %s}", same[i]), "ok", "true");
        ck_assert_str_eq(seed_of_table(), "\"18446744073709551615\"");
        assert_json(ask("{'cmd': 'new', 'rules': {}, 'seed': %s}", bad[i]), "ok", "false");
    }
    close_session();
}

TEST(a_stored_game_is_dealt_on_alike_and_a_shared_one_says_that_it_is_not)
{
    open_hands();
    const char *shared = json_at(ask("{'cmd': 'record'}"), "game");
    const char *stored = json_at(ask("{'cmd': 'record', 'seed': true}"), "game");

    ck_assert(!strstr(shared, "seed"));
    assert_json(ask("{'cmd': 'new', 'game': %s}", shared), "reshuffled", "true");
    ck_assert_str_ne(seed_of_table(), "\"7\"");
    ck_assert(!json_object_get(ask("{'cmd': 'new', 'game': %s}", stored), "reshuffled"));
    ck_assert_str_eq(seed_of_table(), "\"7\"");
    close_session();
}
