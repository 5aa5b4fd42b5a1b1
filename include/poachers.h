/* Pinch the Poachers, a co-operative game. It follows the conventions in <carc/base.h>, and shares
 * carc's reports, texts and generator but nothing of Carcassonne. */
#ifndef POACHERS_H
#define POACHERS_H

#include <carc/random.h>
#include <carc/text.h>

CARC_BEGIN_DECLS

/* ---- Boards: immutable and valid. ---- */

typedef struct poachers_board poachers_board;

/* The colour of an area, of a side of the die, and of the animal that lives there. */
typedef enum poachers_colour {
    POACHERS_FOREST = 0, /* boars */
    POACHERS_FIELD = 1,  /* deer */
    POACHERS_WATER = 2   /* ducks */
} poachers_colour;

/* An area, a hideout, a den or the lodge. Neighbouring areas lie about 1 apart; y grows south. */
typedef struct poachers_place {
    const char *id;
    double x, y;
    poachers_colour colour; /* of an area */
    int number;             /* of a hideout, or 0 */
} poachers_place;

/* "forest", "field" or "water"; and "boar", "deer" or "duck". */
const char *poachers_colour_name(poachers_colour colour);
const char *poachers_animal_name(poachers_colour colour);

/* The built-in board, for the caller to free. NULL if memory runs out. */
poachers_board *poachers_board_builtin(const carc_allocator *allocator);

/* Reads and validates a board, reporting every problem. NULL if any is an error. `name` stands for
 * the file in diagnostics, and may be NULL. */
poachers_board *poachers_board_parse(const carc_allocator *allocator, const char *name,
                                     const void *bytes, size_t length, carc_report *report);

/* Gives up the caller's hold on a board. Rules that use it keep their own. */
void poachers_board_free(poachers_board *board);

/* Each returns place number `index` in file order, or NULL past the last. */
const poachers_place *poachers_board_area(const poachers_board *board, int index);
const poachers_place *poachers_board_hideout(const poachers_board *board, int index);
const poachers_place *poachers_board_den(const poachers_board *board, int index);
const poachers_place *poachers_board_lodge(const poachers_board *board);

/* ---- Rules: immutable, and shared by any number of games and threads. ---- */

typedef struct poachers_rules poachers_rules;

typedef struct poachers_rules_def {
    size_t size;
    int players;              /* 2 to 5; default 2 */
    int poachers;             /* 1 to 6; default: as many as players */
    int first_player;         /* who starts */
    const char *const *names; /* one for each player; default "Keeper 1" and so on */
} poachers_rules_def;

/* NULL for `def` is all defaults. Nothing in it needs to outlive the call. */
poachers_rules *poachers_rules_new(const poachers_board *board, const poachers_rules_def *def,
                                   carc_report *report);

/* Gives up the caller's hold. Records keep their own; games do not, so free them first. */
void poachers_rules_free(poachers_rules *rules);

/* The board; how many players and poachers start; and a player's name. */
const poachers_board *poachers_rules_board(const poachers_rules *rules);
int poachers_rules_player_count(const poachers_rules *rules);
int poachers_rules_poacher_count(const poachers_rules *rules);
const char *poachers_rules_player_name(const poachers_rules *rules, int player);

/* ---- Games: one flat block. Rolling the die and turning up a card are moves. ---- */

typedef struct poachers_game poachers_game;

/* 0 is none. The layout is private: to keep a move beyond the process, keep its text. */
typedef uint64_t poachers_move;

/* What the next move decides. */
typedef enum poachers_step {
    POACHERS_STEP_CARD = 0,    /* chance: "card duck" */
    POACHERS_STEP_ROLL = 1,    /* chance: "roll forest" */
    POACHERS_STEP_KEEPER = 2,  /* "step AREA" or "pass" */
    POACHERS_STEP_WAKE = 3,    /* "wake AREA" */
    POACHERS_STEP_ANIMALS = 4, /* "move FROM TO" or "pass" */
    POACHERS_STEP_WON = 5,
    POACHERS_STEP_LOST = 6
} poachers_step;

/* Each type lists the members of poachers_event that it sets; the others are CARC_NONE. */
typedef enum poachers_event_type {
    POACHERS_EVENT_ROLLED = 0,           /* colour */
    POACHERS_EVENT_POACHER_MOVED = 1,    /* piece, area (crossed), from and to (hideouts) */
    POACHERS_EVENT_POACHER_ARRESTED = 2, /* piece, area, from (a hideout) */
    POACHERS_EVENT_ANIMAL_CAUGHT = 3,    /* piece, area, from and to (hideouts), colour */
    POACHERS_EVENT_KEEPER_MOVED = 4,     /* piece, from (an area, or none for the lodge), to */
    POACHERS_EVENT_CARD_TURNED = 5,      /* colour */
    POACHERS_EVENT_ANIMAL_WOKE = 6,      /* colour, to (an area) */
    POACHERS_EVENT_ANIMAL_MOVED = 7,     /* colour, from and to (areas) */
    POACHERS_EVENT_GAME_ENDED = 8
} poachers_event_type;

/* Valid only during the call that receives it. `piece` is a poacher or a player. */
typedef struct poachers_event {
    poachers_event_type type;
    int piece, colour, area, from, to;
} poachers_event;

/* Hears each event of a move in order. It must not change the game. */
typedef void poachers_observer(void *user, const poachers_game *game, const poachers_event *event);

/* Allocates a game before its first move. NULL if memory runs out. */
poachers_game *poachers_game_new(const poachers_rules *rules);
void poachers_game_free(poachers_game *game);

/* How many bytes a game takes. The other two calls start a game in `memory`, or copy one into it,
 * and return `memory`. It must have that size and be aligned as malloc's, and stays the
 * caller's. */
size_t poachers_game_size(const poachers_rules *rules);
poachers_game *poachers_game_init(const poachers_rules *rules, void *memory);
poachers_game *poachers_game_copy(const poachers_game *game, void *memory);

/* Lists each legal move once. There is one at least until the game is over. */
int poachers_game_legal(const poachers_game *game, poachers_move *moves, int capacity);

/* NULL if `move` is legal; otherwise the rule that it breaks, which lives for ever. */
const char *poachers_game_check(const poachers_game *game, poachers_move move);

/* Plays `move` and returns NULL. If it is illegal, leaves the game as it was and returns the rule
 * that it breaks. The second form tells `observer` what happens. Neither allocates. */
const char *poachers_game_play(poachers_game *game, poachers_move move);
const char *poachers_game_play_observed(poachers_game *game, poachers_move move,
                                        poachers_observer *observer, void *user);

/* Tells `observer` what the poachers would do if `colour` were rolled now, changing nothing. */
void poachers_game_forecast(const poachers_game *game, poachers_colour colour,
                            poachers_observer *observer, void *user);

/* The game's rules; its step; whether that is won or lost; whether chance moves; and whose turn it
 * is. */
const poachers_rules *poachers_game_rules(const poachers_game *game);
poachers_step poachers_game_step(const poachers_game *game);
bool poachers_game_over(const poachers_game *game);
bool poachers_game_chance(const poachers_game *game);
int poachers_game_player(const poachers_game *game);

/* A keeper's area, or CARC_NONE in the lodge; a poacher's hideout, or CARC_NONE once arrested. */
int poachers_game_keeper(const poachers_game *game, int player);
int poachers_game_poacher(const poachers_game *game, int poacher);

/* Whether an area holds an animal, which is of the area's colour. */
bool poachers_game_animal(const poachers_game *game, int area);

/* Cards of a colour that are still face down; and the colour of the one to place, or CARC_NONE. */
int poachers_game_cards_left(const poachers_game *game, poachers_colour colour);
int poachers_game_card(const poachers_game *game);

/* The two bots. Each gives a legal move, by its odds if chance moves; 0 if the game is over. */
poachers_move poachers_game_random_move(const poachers_game *game, carc_random *random);
poachers_move poachers_game_planned_move(const poachers_game *game, carc_random *random);

/* Reads a move. Returns NULL, or sets `*move` to 0 and returns why the text is no move. */
const char *poachers_move_parse(const poachers_game *game, const char *text, poachers_move *move);

/* Writes a move as snprintf does. */
int poachers_move_format(const poachers_rules *rules, poachers_move move, char *text, int capacity);

/* Append an event as an English sentence, with names unescaped; and a board or a position as SVG.
 * False if memory runs out. */
bool poachers_event_describe(const poachers_game *game, const poachers_event *event,
                             carc_text *out);
bool poachers_render_board(const poachers_board *board, carc_text *out);
bool poachers_render_game(const poachers_game *game, carc_text *out);

/* ---- Records: a game with its history. The calls behave as those in <carc/record.h>. ---- */

typedef struct poachers_record poachers_record;

poachers_record *poachers_record_new(const poachers_rules *rules);
void poachers_record_free(poachers_record *record);
poachers_record *poachers_record_parse(const carc_allocator *allocator, const char *name,
                                       const void *bytes, size_t length, carc_report *report);
bool poachers_parse_any(const carc_allocator *allocator, const char *name, const void *bytes,
                        size_t length, poachers_board **board, poachers_record **record,
                        carc_report *report);
bool poachers_record_write(const poachers_record *record, carc_text *out);
const poachers_game *poachers_record_game(const poachers_record *record);
void poachers_record_observe(poachers_record *record, poachers_observer *observer, void *user);
bool poachers_record_play(poachers_record *record, poachers_move move, carc_report *report);
int poachers_record_position(const poachers_record *record);
int poachers_record_length(const poachers_record *record);
poachers_move poachers_record_move(const poachers_record *record, int index);
bool poachers_record_seek(poachers_record *record, int position);

CARC_END_DECLS
#endif
