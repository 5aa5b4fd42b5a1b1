/* What the rules need of a board. */
#include "poachers/model.h"
#include "support/fields.h"

#include <math.h>
#include <string.h>

static int area_count(const corner *point)
{
    return (point->areas[0] != CARC_NONE) + (point->areas[1] != CARC_NONE) +
           (point->areas[2] != CARC_NONE);
}

static void check_hideouts(carc_source *source, const carc_node *list, poachers_board *board)
{
    bool numbers[MAX_AREAS + 2] = {false};

    for (const carc_node *node = list->first; node; node = node->next) {
        const corner *hideout = &board->hideouts[node->index];
        if (area_count(hideout) < 2)
            carc_error(source, node, "bad-hideout", "list its areas",
                       "the hideout \"%s\" must lie between two or three areas", hideout->place.id);
        if (hideout->place.number && numbers[hideout->place.number])
            carc_error(source, carc_member(node, "number"), "bad-numbering",
                       "number them 1, 2, 3 and so on", "two hideouts have the number %d",
                       hideout->place.number);
        numbers[hideout->place.number] = true;
        for (int colour = 0; colour < COLOURS; colour++) {
            area_data *beside =
                hideout->areas[colour] == CARC_NONE ? NULL : &board->areas[hideout->areas[colour]];
            if (beside && beside->hideout_count++ < 2)
                beside->hideouts[beside->hideout_count - 1] = node->index;
        }
    }
    while (numbers[board->numbered + 1])
        board->numbered++;
    if (board->numbered < MAX_PLAYERS ||
        memchr(numbers + board->numbered + 1, true, (size_t)(MAX_AREAS - board->numbered)))
        carc_error(source, list, "bad-numbering", "number at least five, from 1 and without a gap",
                   "no hideout has the number %d", board->numbered + 1);
}

static void check_dens(carc_source *source, const carc_node *list, const poachers_board *board)
{
    for (const carc_node *node = list->first; node; node = node->next) {
        const corner *den = &board->dens[node->index];
        bool shares = false;
        for (int i = 0; i < node->index * COLOURS; i++)
            shares |= den->areas[i % COLOURS] == board->dens[i / COLOURS].areas[i % COLOURS];
        if (area_count(den) < COLOURS || shares)
            carc_error(source, node, "bad-den", "list three areas that no other den has",
                       "the den \"%s\" needs a forest, a field and a water of its own",
                       den->place.id);
    }
}

/* Fills one row of `steps` by a breadth-first walk. */
static void measure_from(poachers_board *board, int start)
{
    uint8_t *steps = board->steps[start];
    int queue[MAX_AREAS] = {start};

    memset(steps, UINT8_MAX, MAX_AREAS);
    steps[start] = 0;
    for (int head = 0, tail = colour_of(board, start) != POACHERS_WATER; head < tail; head++) {
        const area_data *from = &board->areas[queue[head]];
        for (int i = 0; i < from->neighbour_count; i++) {
            int to = from->neighbours[i];
            if (steps[to] != UINT8_MAX || colour_of(board, to) == POACHERS_WATER ||
                colour_of(board, to) == from->place.colour)
                continue;
            steps[to] = (uint8_t)(steps[queue[head]] + 1);
            queue[tail++] = to;
        }
    }
}

static void check_areas(carc_source *source, const carc_node *list, const poachers_board *board)
{
    int counts[COLOURS] = {0};

    for (const carc_node *node = list->first; node; node = node->next) {
        const area_data *self = &board->areas[node->index];
        bool reached = self->place.colour == POACHERS_WATER;
        counts[self->place.colour]++;
        for (int start = 0; start < board->area_count; start++)
            reached |=
                board->areas[start].by_lodge && board->steps[start][node->index] != UINT8_MAX;
        if (self->hideout_count != 2)
            carc_error(source, node, "hideout-count", "list it in exactly two hideouts",
                       "the area \"%s\" has %d hideout%s, not 2", self->place.id,
                       self->hideout_count, self->hideout_count == 1 ? "" : "s");
        if (!reached)
            carc_error(source, node, "out-of-reach",
                       "keepers walk from the lodge, and from forest to field and back; check "
                       "\"neighbours\"",
                       "no keeper can reach \"%s\"", self->place.id);
    }
    for (int colour = 0; colour < COLOURS; colour++)
        if (counts[colour] < CARDS_EACH)
            carc_error(source, list, "too-few-areas",
                       "each of the 27 animals needs an area of its colour",
                       "the board has %d %s areas, and needs %d", counts[colour],
                       poachers_colour_names[colour], CARDS_EACH);
}

static void rescale(poachers_place *place, poachers_place origin, double unit)
{
    place->x = fmax(-100, fmin(100, (place->x - origin.x) / unit));
    place->y = fmax(-100, fmin(100, (place->y - origin.y) / unit));
}

/* Moves the lodge to 0,0 and makes the mean distance between neighbours 1. */
static void normalise(poachers_board *board)
{
    poachers_place origin = board->lodge;
    double sum = 0;
    int pairs = 0;

    for (const area_data *from = board->areas; from < board->areas + board->area_count; from++)
        for (int i = 0; i < from->neighbour_count; i++, pairs++)
            sum += hypot(from->place.x - board->areas[from->neighbours[i]].place.x,
                         from->place.y - board->areas[from->neighbours[i]].place.y);
    double unit = sum > 1e-9 ? sum / pairs : 1;
    for (int i = 0; i < MAX_AREAS; i++) {
        rescale(&board->areas[i].place, origin, unit);
        rescale(&board->hideouts[i].place, origin, unit);
    }
    for (int i = 0; i < DENS; i++)
        rescale(&board->dens[i].place, origin, unit);
    rescale(&board->lodge, origin, unit);
}

void poachers_board_check(carc_source *source, const carc_node *node, poachers_board *board)
{
    for (int i = 0; i < board->area_count; i++)
        measure_from(board, i);
    check_hideouts(source, carc_member(node, "hideouts"), board);
    check_dens(source, carc_member(node, "dens"), board);
    check_areas(source, carc_member(node, "areas"), board);
    normalise(board);
}
