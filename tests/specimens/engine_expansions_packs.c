/* Random games over mixed sets, expansions, options and players, with all that happens in them. */
#include "soak/mixture.h"
#include "specimens/specimen.h"

static void note_event(void *user, const carc_game *now, const carc_event *event)
{
    (void)user;
    REQUIRE(carc_event_describe(now, event, out));
    note_output();
}

/* Why the moves of an earlier decision are refused now, and what ending now would pay. */
static void note_questions(const carc_move *earlier, int count)
{
    int points[8];

    for (int i = 0; i < count; i++) {
        const char *rule = carc_game_check(game, earlier[i]);
        note("%s; ", rule ? carc_rules_refusal_code(rules, rule) : "legal");
    }
    REQUIRE(carc_game_scores_if_ended(game, points));
    for (int player = 0; player < carc_rules_player_count(rules); player++)
        note("%d ", points[player]);
}

static void play_and_note(carc_random *random)
{
    carc_move latest[8] = {0};
    char text[200];

    carc_record_observe(record, note_event, NULL);
    for (int moves = 0; !carc_game_over(game); moves++) {
        carc_move move = latest[moves % COUNT(latest)] = carc_game_random_move(game, random);
        carc_move_format(rules, move, text, sizeof text);
        note("%s: %d of %d moves, %s\n", carc_rules_step(rules, carc_game_step(game)),
             carc_game_player(game), carc_game_legal(game, NULL, 0), text);
        if (moves % 13 == 12)
            note_questions(latest, COUNT(latest));
        REQUIRE(carc_record_play(record, move, NULL));
    }
}

TEST(mixed_games_go_as_they_did)
{
    mixture mix;

    for (int seed = 0; seed < 80; seed++) {
        carc_random random = carc_random_seed((uint64_t)seed, 0);
        mix_rules(catalog, &random, 1 + seed % 4, &mix);
        start_def((carc_rules_def){.players = mix.players,
                                   .sets = mix.sets,
                                   .expansions = mix.expansions,
                                   .options = mix.options});
        play_and_note(&random);
    }
    check_specimen("games");
}
