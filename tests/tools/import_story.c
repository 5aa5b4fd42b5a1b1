#include "tools/import_story.h"

outcome import(const story *save)
{
    scratch_file(
        "save.jcz",
        quoted(format("{'players': [{}, {}], 'setup': {'sets': {'basic:1': 1%s}, 'elements': "
                      "{'small-follower': 7, 'farmers': true%s}%s}%s, 'replay': [%.*s]}",
                      save->sets, save->elements, save->setup, save->top,
                      (int)strlen(save->messages) - 1, save->messages)));
    return shell("carc-import $SCRATCH/save.jcz -o $SCRATCH/record.json");
}

void check_imported(const story *save)
{
    outcome result = import(save);

    ck_assert_msg(result.status == 0, "%.300s", result.err);
    assert_has(json_at(shell_json("cat $SCRATCH/record.json"), "moves"),
               quoted(format("%s]", save->expected)));
}

void check_refused(const story *save)
{
    outcome result = import(save);

    ck_assert_int_eq(result.status, 1);
    assert_has(result.err, save->expected);
}

const char *jcz_id(const carc_game *of, int tile)
{
    static char *table;
    const char *id = carc_rules_tile(carc_game_rules(of), tile)->id;

    if (!table)
        table = strdup(slurp("lib/import/jcz/known.c"));
    const char *entry = strstr(table, format("\", \"%s\", ", strcmp(id, "D+") == 0 ? "D" : id));
    while (*entry != '{')
        entry--;
    return format("%.*s", (int)strcspn(entry + 2, "\""), entry + 2);
}
