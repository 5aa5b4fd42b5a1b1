/* Moves and events as text. */
#include "poachers/model.h"
#include "support/unicode.h"

static const char *const verb_names[] = {"", "card", "roll", "step", "wake", "move", "pass", NULL};

const char *poachers_move_parse(const poachers_game *game, const char *text, poachers_move *move)
{
    const poachers_board *board = game->rules->board;
    char word[CARC_WORD_BYTES];
    int parts[2] = {0, 0};

    *move = 0;
    carc_next_word(&text, word);
    verb what = (verb)(carc_find_word(verb_names + CARD, word) + CARD);
    if (what == NO_VERB)
        return "a move starts with card, roll, step, wake, move or pass";
    for (int i = 0; i < (what == MOVE ? 2 : what != PASS); i++) {
        carc_next_word(&text, word);
        parts[i] = what == CARD   ? carc_find_word(poachers_animal_names, word)
                   : what == ROLL ? carc_find_word(poachers_colour_names, word)
                                  : carc_names_find(&board->area_ids, word);
        if (parts[i] == CARC_NONE)
            return what == CARD   ? "expected boar, deer or duck"
                   : what == ROLL ? "expected forest, field or water"
                                  : "expected the id of an area (letter case matters)";
    }
    carc_next_word(&text, word);
    if (*word)
        return "there is more text after the end of the move";
    *move = make_move(what, parts[0], parts[1]);
    return NULL;
}

int poachers_move_format(const poachers_rules *rules, poachers_move move, char *text, int capacity)
{
    size_t room = capacity > 0 ? (size_t)capacity : 0;
    const area_data *areas = rules->board->areas;
    verb what = verb_of(move);

    if (what == NO_VERB || !poachers_move_well_formed(rules->board, move))
        return snprintf(text, room, "%s", "");
    if (what == PASS)
        return snprintf(text, room, "pass");
    const char *first = what == CARD   ? poachers_animal_names[first_of(move)]
                        : what == ROLL ? poachers_colour_names[first_of(move)]
                                       : areas[first_of(move)].place.id;
    return snprintf(text, room, "%s %s%s%s", verb_names[what], first, what == MOVE ? " " : "",
                    what == MOVE ? areas[second_of(move)].place.id : "");
}

bool poachers_event_describe(const poachers_game *game, const poachers_event *event, carc_text *out)
{
    const area_data *areas = game->rules->board->areas;
    const char *animal = poachers_animal_name((poachers_colour)event->colour);

    switch (event->type) {
    case POACHERS_EVENT_ROLLED:
        carc_text_printf(out, "%s rolls %s", game->rules->names[game->player],
                         poachers_colour_names[event->colour]);
        break;
    case POACHERS_EVENT_POACHER_MOVED:
        carc_text_printf(out, "Poacher %d crosses %s", event->piece + 1,
                         areas[event->area].place.id);
        break;
    case POACHERS_EVENT_POACHER_ARRESTED:
        carc_text_printf(out, "Poacher %d is arrested on %s", event->piece + 1,
                         areas[event->area].place.id);
        break;
    case POACHERS_EVENT_ANIMAL_CAUGHT:
        carc_text_printf(out, "Poacher %d CATCHES the %s on %s", event->piece + 1, animal,
                         areas[event->area].place.id);
        break;
    case POACHERS_EVENT_KEEPER_MOVED:
        carc_text_printf(out, "%s steps to %s", game->rules->names[event->piece],
                         areas[event->to].place.id);
        break;
    case POACHERS_EVENT_CARD_TURNED:
        carc_text_printf(out, "The card is a %s", animal);
        break;
    case POACHERS_EVENT_ANIMAL_WOKE:
        carc_text_printf(out, "A %s wakes on %s", animal, areas[event->to].place.id);
        break;
    case POACHERS_EVENT_ANIMAL_MOVED:
        carc_text_printf(out, "The %s moves from %s to %s", animal, areas[event->from].place.id,
                         areas[event->to].place.id);
        break;
    case POACHERS_EVENT_GAME_ENDED:
        carc_text_add(out,
                      game->step == POACHERS_STEP_WON ? "The keepers win" : "The keepers lose");
        break;
    }
    return !out->failed;
}
