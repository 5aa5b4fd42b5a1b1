/* A record that loads must be a sound position, and save to a record with the same moves. */
#include "fuzz/fuzz.h"
#include "harness/audit.h"

/* A stated position may leave one there, to be paid with the next scoring. */
static bool has_figure_on_complete_feature(const carc_game *game)
{
    for (int figure = 0; figure < carc_figure_count(game); figure++)
        if (carc_feature_complete(game, carc_figure_spot(game, figure)))
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    carc_report *report = carc_report_new(NULL);
    carc_record *record = carc_record_parse(fuzz_catalog(), "fuzz", bytes, length, report);

    fuzz_check_report(report, record);
    if (!record)
        return 0;
    MUST(!audit_features(carc_record_game(record)));
    MUST(has_figure_on_complete_feature(carc_record_start(record)) ||
         !audit_figures(carc_record_game(record)));
    carc_text *text = carc_text_new(NULL);
    MUST(carc_record_write(record, text));
    carc_record *again =
        carc_record_parse(fuzz_catalog(), NULL, carc_text_data(text), carc_text_length(text), NULL);
    MUST(again && carc_record_length(again) == carc_record_length(record));
    MUST(carc_game_score(carc_record_game(again), 0) ==
         carc_game_score(carc_record_game(record), 0));
    carc_record_free(again);
    carc_record_free(record);
    carc_text_free(text);
    return 0;
}
