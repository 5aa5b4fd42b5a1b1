/* A position in characters. */
#include "tool.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = 160, ROWS = 80, PLAIN = 0 };

/* Characters for each unit of the board: a row of hexagons takes three lines. */
static const double columns_per_unit = 10;
static const double rows_per_unit = 3.464;

typedef struct canvas {
    char letters[ROWS][COLUMNS];
    unsigned char styles[ROWS][COLUMNS]; /* as the terminal numbers them */
    double left, top;
} canvas;

/* Centres ASCII text on a place; other bytes become question marks. */
static void put(canvas *screen, const poachers_place *place, const char *text, int style)
{
    long row = lround((place->y - screen->top) * rows_per_unit) + 1;
    long column = lround((place->x - screen->left) * columns_per_unit) + 6 - (long)strlen(text) / 2;

    for (; *text && row >= 0 && row < ROWS; text++, column++)
        if (column >= 0 && column < COLUMNS) {
            screen->letters[row][column] = (char)(*text >= ' ' && *text <= '~' ? *text : '?');
            screen->styles[row][column] = (unsigned char)style;
        }
}

static void put_area(canvas *screen, const poachers_game *game, const poachers_place *place,
                     int area)
{
    static const int styles[] = {32, 31, 34};
    char text[40];
    int length = snprintf(text, sizeof text, "%.6s%s", place->id,
                          poachers_game_animal(game, area) ? "*" : "");

    for (int player = 0, first = length;
         player < poachers_rules_player_count(poachers_game_rules(game)); player++)
        if (poachers_game_keeper(game, player) == area)
            length += snprintf(text + length, sizeof text - (size_t)length, "%s%d",
                               length == first ? "K" : "", player + 1);
    put(screen, place, text, area == CARC_NONE ? PLAIN : styles[place->colour]);
}

static void print_canvas(const canvas *screen)
{
    bool colour = cli_colour();

    for (int row = 0; row < ROWS; row++) {
        int end = COLUMNS;
        while (end > 0 && !screen->letters[row][end - 1])
            end--;
        for (int column = 0; column < end; column++)
            if (colour && screen->styles[row][column])
                printf("\033[1;%dm%c\033[0m", screen->styles[row][column],
                       screen->letters[row][column]);
            else
                putchar(screen->letters[row][column] ? screen->letters[row][column] : ' ');
        if (end > 0)
            putchar('\n');
    }
}

void print_event(void *count, const poachers_game *game, const poachers_event *event)
{
    carc_text *text = cli_need(carc_text_new(NULL));

    poachers_event_describe(game, event, text);
    if (count) {
        ++*(int *)count;
        fputs("    ", stdout);
    }
    cli_print(stdout, carc_text_data(text), 0);
    putchar('\n');
    carc_text_free(text);
}

void print_position(const poachers_game *game)
{
    const poachers_board *board = poachers_rules_board(poachers_game_rules(game));
    const poachers_place *place;
    canvas screen = {0};

    for (int i = 0; (place = poachers_board_area(board, i)); i++) {
        screen.left = fmin(screen.left, place->x);
        screen.top = fmin(screen.top, place->y);
    }
    for (int i = 0; (place = poachers_board_hideout(board, i)); i++)
        put(&screen, place, ".", PLAIN);
    for (int i = 0; (place = poachers_board_den(board, i)); i++)
        put(&screen, place, "den", 33);
    for (int i = 0; (place = poachers_board_area(board, i)); i++)
        put_area(&screen, game, place, i);
    put_area(&screen, game, poachers_board_lodge(board), CARC_NONE);
    for (int i = 0; i < poachers_rules_poacher_count(poachers_game_rules(game)); i++)
        if ((place = poachers_board_hideout(board, poachers_game_poacher(game, i))))
            put(&screen, place, (char[]){'P', (char)('1' + i), '\0'}, 7);
    putchar('\n');
    print_canvas(&screen);
    printf("\nCards left: %d boar, %d deer, %d duck\n",
           poachers_game_cards_left(game, POACHERS_FOREST),
           poachers_game_cards_left(game, POACHERS_FIELD),
           poachers_game_cards_left(game, POACHERS_WATER));
    for (poachers_colour colour = POACHERS_FOREST;
         colour <= POACHERS_WATER && !poachers_game_over(game); colour++) {
        printf("If the next roll is %s:\n", poachers_colour_name(colour));
        int count = 0;
        poachers_game_forecast(game, colour, print_event, &count);
        if (count == 0)
            puts("    Nobody moves");
    }
}
