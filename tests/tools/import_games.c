/* Random games, written as JCloisterZone saves them, come back from carc-import move for move. */
#include "harness/table.h"
#include "tools/import_story.h"

typedef struct writer {
    json_t *messages, *order;
    json_t *seeded; /* the payload whose random number decides the next move of chance */
    bool confirmed;
    int fairys_follower, departed; /* figures */
    int revealed[8], revealed_count, sold;
} writer;

static bool is(carc_move move, const char *verbs)
{
    const char *verb = carc_rules_verb(carc_game_rules(game), carc_move_verb(move));

    return strstr(format(" %s ", verbs), format(" %s ", verb)) != NULL;
}

static bool offers(const char *verbs)
{
    static carc_move moves[4000];
    int count = carc_game_legal(game, moves, COUNT(moves));

    for (int i = 0; i < count && i < COUNT(moves); i++)
        if ((i == 0 || carc_move_verb(moves[i]) != carc_move_verb(moves[i - 1])) &&
            is(moves[i], verbs))
            return true;
    return false;
}

static json_t *position(carc_cell cell)
{
    return json_pack("[ii]", cell.x, cell.y);
}

static json_t *pointer_to(carc_cell cell, const char *feature, const char *location)
{
    return json_pack("{so ss ss}", "position", position(cell), "feature", feature, "location",
                     location);
}

static const char *location(unsigned ports)
{
    static const char *const names[] = {"NL", "N", "NR", "EL", "E", "ER",
                                        "SL", "S", "SR", "WL", "W", "WR"};
    const char *text = "";

    for (int port = COUNT(names); port-- > 0;)
        if (ports >> port & 1)
            text = format("%s%s%s", text, *text && names[port][1] ? "." : "", names[port]);
    return text;
}

static json_t *pointer(carc_spot spot)
{
    char *feature = format("%s", carc_spot_type_name(carc_game_rules(game), spot));
    unsigned ports = carc_spot_ports(game, spot);
    const carc_tile *tile =
        carc_rules_tile(carc_game_rules(game), carc_board_tile(game, carc_spot_cell(spot)));
    const carc_segment *printed =
        tile ? carc_tile_segment(tile, carc_spot_segment(game, spot)) : NULL;
    int shift = carc_board_rotation(game, carc_spot_cell(spot)) / 30;
    char text[40];

    if (printed)
        ports &= ~(printed->shares << shift | printed->shares >> (12 - shift));
    carc_spot_text(carc_game_rules(game), spot, text, sizeof text);
    if (strstr(feature, "-quarter"))
        return pointer_to(carc_spot_cell(spot), "Quarter",
                          format("QUARTER_%.*s", (int)strcspn(feature, "-"), feature));
    feature[0] += 'A' - 'a';
    return pointer_to(carc_spot_cell(spot),
                      strcmp(feature, "Shrine") == 0     ? "Monastery"
                      : carc_feature_retired(game, spot) ? "Castle"
                                                         : feature,
                      ports                     ? location(ports)
                      : strstr(text, "field#2") ? "II"
                                                : "I");
}

static const char *figure_id(int player, int kind, int figure)
{
    const char *name = carc_rules_figure_kind(carc_game_rules(game), kind)->name;

    return format("%d.%s.%d", player,
                  strcmp(name, "meeple") == 0       ? "small"
                  : strcmp(name, "big-meeple") == 0 ? "big"
                                                    : name,
                  figure);
}

static const char *id_of(int figure)
{
    int owner = carc_figure_owner(game, figure);
    int kind = carc_figure_kind_of(game, figure);

    return figure_id(owner, kind, figure - carc_figure_find(game, owner, kind) + 1);
}

static json_t *named_figure(carc_move move)
{
    return json_pack("{so ss}", "featurePointer", pointer(carc_move_spot(move)), "meepleId",
                     id_of(carc_move_figure(game, move)));
}

static json_t *send(writer *self, const char *type, json_t *payload)
{
    json_array_append_new(self->messages, json_pack("{ss so si}", "type", type, "payload", payload,
                                                    "player", carc_game_player(game)));
    return payload;
}

static void confirm(writer *self)
{
    self->seeded = send(self, "COMMIT", json_pack("{sf}", "random", 0.5));
    self->confirmed = true;
}

/* Gives the message that decides `move` a number in the middle of that move's share. */
static void seed(writer *self, carc_move move)
{
    carc_move moves[8];
    double odds[8];
    double random = 0;

    for (int i = carc_game_odds(game, moves, odds, COUNT(moves)); i-- > 0;)
        if ((carc_move_number(moves[i]) + 9) % 10 <= (carc_move_number(move) + 9) % 10)
            random += moves[i] == move ? odds[i] / 2 : odds[i];
    json_object_set_new(self->seeded, "random", json_real(random));
}

static void note_figure(void *user, const carc_game *now, const carc_event *event)
{
    (void)now;
    if ((event->type == CARC_EVENT_FIGURE_PUT || event->type == CARC_EVENT_FIGURE_MOVED) &&
        *(int *)user == CARC_NONE)
        *(int *)user = event->figure;
}

/* The figure that a move brings to the board or sets free. */
static int figure_of(carc_move move)
{
    carc_game *copy = carc_game_clone(game);
    int figure = CARC_NONE;

    carc_game_play_observed(copy, move, note_figure, &figure);
    for (int i = 0; i < carc_figure_count(game) && is(move, "ransom exchange"); i++)
        if (carc_figure_holder(game, i) != carc_figure_holder(copy, i) &&
            carc_figure_owner(game, i) == carc_game_player(game))
            figure = i;
    carc_game_free(copy);
    return figure;
}

static void send_token(writer *self, const char *token, json_t *place)
{
    send(self, "PLACE_TOKEN", json_pack("{ss so}", "token", token, "pointer", place));
}

static json_t *send_figure(writer *self, const char *id, json_t *place)
{
    return send(self, "DEPLOY_MEEPLE", json_pack("{ss so}", "meepleId", id, "pointer", place));
}

static void send_neutral(writer *self, const char *kind, json_t *place)
{
    send(self, "MOVE_NEUTRAL_FIGURE",
         json_pack("{ss so*}", "figureId", format("%s.1", kind), "to", place));
}

static void write_tile_move(writer *self, carc_move move)
{
    bool abbey = is(move, "abbey");

    if (is(move, "reveal")) {
        self->revealed_count %= carc_rules_player_count(carc_game_rules(game));
        self->revealed[self->revealed_count++] = carc_move_tile(move);
    }
    if (is(move, "draw reveal")) {
        if (carc_game_hand(game, carc_game_player(game)) == CARC_NONE)
            json_array_append_new(self->order, json_string(jcz_id(game, carc_move_tile(move))));
        return;
    }
    send(self, "PLACE_TILE",
         json_pack("{ss ss so}", "tileId",
                   abbey ? "AM/A" : jcz_id(game, carc_game_drawn_tile(game)), "rotation",
                   format("R%d", abbey ? 0 : carc_move_rotation(move)), "position",
                   position(carc_move_cell(move))));
    self->confirmed = false;
}

static void write_token_move(writer *self, carc_move move, bool forced)
{
    carc_cell cell = carc_move_cell(move);

    if (is(move, "gold") && !forced)
        send_token(self, "GOLD", position(cell));
    else if (is(move, "tower"))
        send_token(self, "TOWER_PIECE", pointer_to(cell, "Tower", "I"));
    else if (is(move, "bridge"))
        send_token(self, "BRIDGE",
                   pointer_to(cell, "Road", carc_move_rotation(move) ? "WE" : "NS"));
    else if (is(move, "castle"))
        send_token(self, "CASTLE", pointer(carc_move_spot(move)));
    else if (is(move, "tunnel"))
        send_token(self, format("TUNNEL_%c", 'D' - carc_move_number(move)),
                   pointer(carc_move_spot(move)));
    else if (is(move, "ferry"))
        send_token(self, "FERRY",
                   pointer_to(cell, "Road",
                              location(carc_spot_ports(game, carc_move_spot(move)) |
                                       carc_spot_ports(game, carc_move_other_spot(move)))));
}

static void write_figure_move(writer *self, carc_move move, const char *text, bool forced)
{
    static const char *const sources[][2] = {{"remove", "ROBBERS_SON"},  {"princess", "PRINCESS"},
                                             {"recall", "ABBOT_RETURN"}, {"festival", "FESTIVAL"},
                                             {"escape", "SIEGE_ESCAPE"}, {"leave", "CORN_CIRCLE"}};
    const char *verb = carc_rules_verb(carc_game_rules(game), carc_move_verb(move));

    for (int i = 0; i < COUNT(sources); i++)
        if (is(move, sources[i][0]))
            send(self, "RETURN_MEEPLE",
                 json_pack("{ss so}", "source", sources[i][1], "pointer", named_figure(move)));
    if (is(move, "put land wagon quarter deploy join"))
        send_figure(self, id_of(figure_of(move)), pointer(carc_move_spot(move)));
    else if (is(move, "barn"))
        send_figure(self, id_of(figure_of(move)),
                    pointer_to(carc_move_cell(move), "Field", "NL.WR"));
    else if (is(move, "fly"))
        self->seeded =
            send_figure(self, figure_id(carc_game_player(game), carc_move_figure_kind(move), 0),
                        pointer_to(carc_board_last_cell(game), "FlyingMachine", "I"));
    else if (is(move, "capture"))
        send(self, "CAPTURE_FOLLOWER", json_pack("{so}", "pointer", named_figure(move)));
    else if (is(move, "ransom exchange"))
        send(self, is(move, "ransom") ? "PAY_RANSOM" : "EXCHANGE_FOLLOWER",
             json_pack("{ss}", "meepleId", id_of(figure_of(move))));
    else if (is(move, "fairy") && strchr(text + strlen("fairy "), ' '))
        send_neutral(self, verb, named_figure(move));
    else if (is(move, "dragon fairy"))
        send_neutral(self, verb, position(carc_move_cell(move)));
    else if (is(move, "mage witch count"))
        send_neutral(self, verb, pointer(carc_move_spot(move)));
    else if (is(move, "banish") && !forced)
        send_neutral(self, text + strlen("banish "), NULL);
    if (is(move, "fairy"))
        self->fairys_follower = carc_move_figure(game, move);
    else if (is(move, "remove princess recall festival escape leave capture deploy"))
        self->departed = is(move, "deploy") ? figure_of(move) : carc_move_figure(game, move);
    if (is(move, "wagon join leave deploy"))
        confirm(self);
    if (strncmp(text, "put shepherd", strlen("put shepherd")) == 0)
        self->seeded = send(self, "SHEPHERD_CONFIRM", json_object());
}

static json_t *send_value(writer *self, const char *type, const char *value)
{
    return send(self, type, json_pack("{ss}", "value", value));
}

static void write_choice(writer *self, carc_move move, const char *text, bool forced)
{
    if (is(move, "auction")) {
        for (self->sold = 0; self->revealed[self->sold] != carc_move_tile(move);)
            self->sold++;
        self->revealed[self->sold] = CARC_NONE;
    } else if (is(move, "bid")) {
        send(self, "BAZAAR_BID",
             json_pack("{si si}", "supplyIndex", self->sold, "price", carc_move_number(move)));
    } else if (is(move, "buy sell")) {
        send_value(self, "BAZAAR_BUY_OR_SELL", is(move, "buy") ? "BUY" : "SELL");
    } else if (is(move, "grow herd")) {
        self->seeded =
            send_value(self, "FLOCK_EXPAND_OR_SCORE", is(move, "grow") ? "EXPAND" : "SCORE");
    } else if (is(move, "crop")) {
        send_value(self, "CIRCLE_REMOVE_OR_DEPLOY", strstr(text, "join") ? "DEPLOY" : "REMOVE");
    } else if (is(move, "pyramid")) {
        send(self, "SCORE_ACROBATS",
             json_pack("{so}", "pointer", pointer_to(carc_move_cell(move), "Acrobats", "I")));
    } else if (is(move, "roll token animal")) {
        seed(self, move);
    } else if (is(move, "pass") && !forced && !offers("ransom bridge unpair")) {
        send(self, "PASS", json_object());
        if (offers("abbey"))
            confirm(self);
    }
}

static void write_move(writer *self, carc_move move)
{
    bool forced = carc_game_legal(game, NULL, 0) == 1;
    char text[100];

    carc_move_format(carc_game_rules(game), move, text, sizeof text);
    if (!self->confirmed && offers("deploy wagon animal quarter crop escape reveal abbey draw"))
        confirm(self);
    if (is(move, "draw reveal place abbey"))
        write_tile_move(self, move);
    write_token_move(self, move, forced);
    write_figure_move(self, move, text, forced);
    write_choice(self, move, text, forced);
}

static bool names_the_first_flock(carc_move move)
{
    carc_move moves[40];

    for (int i = carc_game_legal(game, moves, COUNT(moves)); i-- > 0;)
        if (carc_move_figure(game, moves[i]) < carc_move_figure(game, move))
            return false;
    return true;
}

/* A save cannot hold these: a second show on one number, and a bid at our limit, which the importer
 * raises. Its figures' ids decide which flock comes first, and which twin is the fairy's. */
static bool can_be_saved(const writer *self, carc_move move, carc_move before)
{
    if (offers("unpair"))
        return is(move, "unpair") == (self->departed == self->fairys_follower);
    return !(is(move, "animal") && is(before, "animal")) &&
           !(is(move, "bid") && carc_move_number(move) == 20) &&
           (!is(move, "grow herd") || names_the_first_flock(move));
}

#define USUAL "'small-follower': 7, 'farmers': true, "
#define DRAGON "'dragon': 1, 'fairy': 1, 'portal': true, 'princess': true, "

static const char *const setups[] = {
    "'sets': {'basic:2': 1, 'tower:2': 1, 'abbey-and-mayor:2': 1, 'festival': 1, 'flier:2': 1, "
    "'corn-circles/1': 1, 'corn-circles/2': 1, 'robbers-son': 1, 'princess-and-dragon:2': 1}, "
    "'elements': {" USUAL DRAGON "'tower': 1, 'abbey': 1, 'mayor': 1, 'wagon': 1, 'barn': 1, "
    "'phantom': 1, 'festival': true, 'abbot': 1, 'garden': true, 'robbers-son': true, "
    "'big-follower': 1}",
    "'sets': {'basic:1': 1, 'bridges-castles-and-bazaars:1': 1, 'hills-and-sheep:1': 1, "
    "'under-the-big-top:1': 1}, 'elements': {" USUAL "'bridge': 1, 'castle': 1, 'bazaar': true, "
    "'hill': true, 'vineyard': true, 'shepherd': 1, 'big-top': 1, 'acrobats': true, "
    "'ringmaster': 1, 'builder': 1}",
    "'sets': {'basic:1': 1, 'count': 1, 'river/1:1': 1, 'river/2:2': 1, 'wind-roses': 1, 'cult/5': "
    "1, "
    "'siege/cathars': 2, 'mage-and-witch:1': 1, 'goldmines': 1, 'ferries': 1, 'tunnel': 1, "
    "'watchtowers': 1}, 'elements': {" USUAL "'count': 1, 'shrine': true, 'siege': true, "
    "'escape': true, 'mage': 1, 'gold': true, 'ferry': true, 'tunnel': 1, 'king': true}",
    "'sets': {'basic:1': 1, 'princess-and-dragon:1': 1, 'tunnel': 1, 'under-the-big-top:2': 1, "
    "'tower:1': 1}, 'elements': {" USUAL DRAGON
    "'tunnel': 1, 'wagon': 2, 'big-top': 1, 'phantom': 1, "
    "'shepherd': 2, 'tower': 1}, 'rules': {'fairy-placement': 'on-tile', 'dragon-move': "
    "'after-scoring', "
    "'wagon-move': 'C1'}"};

enum { GAMES = 3 };

TEST_EACH(a_random_game_comes_back_from_its_save, COUNT(setups) * GAMES)
{
    json_t *save =
        json_loads(quoted(format("{'players': [{}, {}, {}], 'setup': {%s}, 'replay': [], "
                                 "'gameAnnotations': {'drawOrder': []}}",
                                 setups[_i % COUNT(setups)])),
                   0, NULL);
    writer self = {.messages = json_object_get(save, "replay"),
                   .order = json_object_get(json_object_get(save, "gameAnnotations"), "drawOrder"),
                   .confirmed = true};
    carc_random random = carc_random_seed(_i, 0);
    carc_move before = 0;

    json_dump_file(save, scratch("game.jcz"), 0);
    ck_assert_str_eq(shell("cd $SCRATCH; carc-import game.jcz -o empty.json").err, "");
    record = carc_record_load(catalog, scratch("empty.json"), NULL);
    game = carc_record_game(record);
    while (!carc_game_over(game)) {
        carc_move move = carc_game_random_move(game, &random);
        if (before && !can_be_saved(&self, move, before) && is(move, "animal"))
            break;
        if (before && !can_be_saved(&self, move, before))
            continue;
        write_move(&self, move);
        REQUIRE(carc_record_play(record, before = move, NULL));
    }
    if (!self.confirmed)
        confirm(&self);
    json_dump_file(save, scratch("game.jcz"), JSON_INDENT(0));
    json_decref(save);
    ck_assert_str_eq(shell("cd $SCRATCH; carc-import game.jcz -o back.json 2>&1 | grep error").out,
                     "");
    carc_record *back = carc_record_load(catalog, scratch("back.json"), NULL);
    REQUIRE(back && carc_game_over(carc_record_game(back)));
    if (!carc_game_over(game))
        REQUIRE(carc_record_undo(back) && carc_record_save(back, scratch("back.json"), NULL));
    REQUIRE(carc_record_save(record, scratch("played.json"), NULL));
    /* A save cannot tell the spare start tile from the others. */
    ck_assert_str_eq(shell("cd $SCRATCH; sed -i s/D+/D/ played.json back.json; "
                           "diff played.json back.json | head")
                         .out,
                     "");
    carc_record_free(back);
}
