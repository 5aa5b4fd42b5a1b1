/* What the base game declares, through the same calls as an expansion. */
#include "engine/build.h"

void carc_declare_base_game(carc_setup *setup)
{
    /* In the order of the CARC_VERB_ and CARC_STEP_ constants. */
    static const carc_verb_def verbs[] = {
        {.size = sizeof *verbs, .name = "draw", .args = CARC_ARG_TILE},
        {.size = sizeof *verbs, .name = "place", .args = CARC_ARG_CELL | CARC_ARG_ROTATION},
        {.size = sizeof *verbs,
         .name = "put",
         .args = CARC_ARG_FIGURE_KIND | CARC_ARG_SPOT,
         .not_offered = "a figure may be put only on the tile just placed",
         .no_put = "you may put only one figure in a turn"},
        {.size = sizeof *verbs,
         .name = "pass",
         .no_put = "you passed, so you may not place a figure this turn"},
        {.size = sizeof *verbs, .name = "end"}};
    static const char *const steps[] = {"draw", "place", "action", "score", "over"};

    for (int i = 0; i < CARC_COUNT(verbs); i++)
        carc_setup_verb(setup, &verbs[i]);
    for (int i = 0; i < CARC_COUNT(steps); i++)
        carc_setup_step(setup, &(carc_step_def){.size = sizeof(carc_step_def), .name = steps[i]});
    carc_setup_mark(setup, "pennant", CARC_CITY);

    setup->rules->farmers =
        carc_setup_switch(setup, "farmers", true, "Figures may be put on fields.");
    int tiny =
        carc_setup_choice(setup, "tiny-city", "4|2", "Points for a completed city of two tiles.");
    setup->rules->tiny_city_rate = tiny ? -1 : 0;
    int meeples = carc_setup_number(setup, "meeples", 7, 0, CARC_MAX_FIGURES_EACH,
                                    "Ordinary meeples for each player.");
    int meeple = carc_setup_figure(
        setup,
        &(carc_figure_def){.size = sizeof(carc_figure_def), .name = "meeple", .follower = true});
    if (meeple != CARC_NONE)
        setup->rules->figure_kinds[meeple].count = meeples;
}
