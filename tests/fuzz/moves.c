/* Each line is a move, tried on a position that a random game reaches. A move that parses must
 * survive its own text, and a refused one must change nothing. */
#include "fuzz/fuzz.h"

static void try_move(carc_game *game, carc_game *before, const char *text)
{
    char formatted[400];
    carc_move move;
    carc_move again;

    if (carc_move_parse(game, text, &move))
        return;
    MUST(carc_move_format(carc_game_rules(game), move, formatted, sizeof formatted) > 0);
    MUST(!carc_move_parse(game, formatted, &again) && again == move);
    carc_game_copy(game, before);
    if (carc_game_play(game, move))
        MUST(memcmp(game, before, carc_game_size(carc_game_rules(game))) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static carc_rules *rules;
    carc_random random = carc_random_seed(1, 0);
    char *text = strndup((const char *)bytes, length);
    char *rest = NULL;

    if (!rules)
        rules = carc_rules_new(
            fuzz_catalog(),
            &(carc_rules_def){
                .size = sizeof(carc_rules_def),
                .sets = "base-gardens,robbers-son,inns-cathedrals,princess-dragon",
                .expansions = "abbot,inns-cathedrals,traders-builders,princess-dragon,robbers-son"},
            NULL);
    carc_game *game = carc_game_new(rules);
    carc_game *before = carc_game_new(rules);
    for (size_t i = 0; i < length % 64; i++)
        carc_game_play(game, carc_game_random_move(game, &random));
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        try_move(game, before, line);
    carc_game_free(before);
    carc_game_free(game);
    free(text);
    return 0;
}
