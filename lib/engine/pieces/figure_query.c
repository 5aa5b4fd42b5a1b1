/* Questions about the figures. */
#include "engine/pieces/figures.h"

#include "engine/board/feature.h"

int carc_board_figures(const carc_game *game, carc_cell cell, int *figures, int capacity)
{
    const carc_stand *stands = carc_stands_of(game);
    int entry = carc_laid_at(game, carc_square_of(cell));
    int count = 0;

#pragma GCC unroll 4
    for (int figure = 0, end = entry ? game->rules->figure_count : 0; figure < end; figure++) {
        if (count < capacity && stands[figure].entry == entry)
            figures[count] = figure;
        count += stands[figure].entry == entry;
    }
    return count;
}

int carc_figure_count(const carc_game *game)
{
    return game->rules->figure_count;
}

int carc_figure_find(const carc_game *game, int player, int figure_kind)
{
    return (unsigned)figure_kind < CARC_MAX_FIGURE_KINDS && (unsigned)player + 1 <= CARC_MAX_PLAYERS
               ? carc_first_figure(game->rules, player, figure_kind)
               : CARC_NONE;
}

int carc_figure_owner(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? game->rules->pieces[figure].owner : CARC_NONE;
}

int carc_figure_kind_of(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? game->rules->pieces[figure].kind : CARC_NONE;
}

bool carc_figure_follower(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) && game->rules->pieces[figure].strength > 0;
}

bool carc_figure_cell(const carc_game *game, int figure, carc_cell *cell)
{
    int entry = carc_is_figure(game, figure) ? carc_stands_of(game)[figure].entry : 0;

    if (entry && cell)
        *cell = carc_cell_of(carc_squares_of(game)[entry]);
    return entry != 0;
}

carc_spot carc_figure_spot(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? carc_stands_of(game)[figure].spot : 0;
}

int carc_figure_holder(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? carc_stands_of(game)[figure].holder - 1 : CARC_NONE;
}

int carc_move_figure(const carc_game *game, carc_move move)
{
    const carc_verb_def *verb = carc_rules_verb_def(game->rules, carc_verb_of(move));
    int owner = verb && verb->args & CARC_ARG_FIGURE ? carc_value_of(move) - 1 : CARC_NONE;
    int found = CARC_NONE;

    /* Most moves name one of the deciding player's, alone there. Looking at all of them is quicker
     * than a loop whose end cannot be predicted. */
    for (int figure = game->player * game->rules->pieces_each,
             end = figure + game->rules->pieces_each;
         figure < end; figure++)
        found = carc_stands_of(game)[figure].spot == carc_spot_in(move) ? figure : found;
    if (found != CARC_NONE && carc_spot_in(move) && !carc_stands_of(game)[found].shared &&
        owner == CARC_NONE)
        return found;
    found = CARC_NONE;
    CARC_EACH_STANDING (figure, game, game->rules->figure_masks[word].owned) {
        if (carc_stands_of(game)[figure].spot != carc_spot_in(move))
            continue;
        carc_piece piece = game->rules->pieces[figure];
        if (owner != CARC_NONE && (piece.owner != owner || piece.kind != carc_figure_kind_in(move)))
            continue;
        if (piece.strength)
            return figure;
        found = found == CARC_NONE ? figure : found;
    }
    return found;
}

CARC_APART carc_move carc_name_shared_figure(const carc_game *game, int verb, int figure)
{
    const carc_rules *rules = game->rules;
    const carc_stand *stands = carc_stands_of(game);
    carc_piece piece = rules->pieces[figure];
    bool in_full = rules->verbs[verb].def.args & CARC_ARG_FIGURE;
    bool mixed = false;

    CARC_EACH_STANDING (other, game, rules->figure_masks[word].owned) {
        if (other == figure || stands[other].spot != stands[figure].spot)
            continue;
        carc_piece theirs = rules->pieces[other];
        bool alike = in_full ? theirs.owner == piece.owner && theirs.kind == piece.kind
                             : !theirs.strength == !piece.strength;
        if (alike && other < figure)
            return 0;
        mixed |= in_full && !alike;
    }
    return carc_pack_move(verb, mixed ? piece.kind : 0, mixed ? piece.owner + 1 : 0,
                          stands[figure].spot);
}
