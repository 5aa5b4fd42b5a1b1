/* What becomes of other programs' files, whole and with one value wrong. */
#include "specimens/specimen.h"

#include <carc/import.h>

static void convert(const char *text)
{
    carc_import_def def = {.size = sizeof def, .file = {"file", text, strlen(text)}};
    bool converted = carc_import(catalog, &def, out, report);

    REQUIRE(converted == (carc_report_severity(report) < CARC_SEVERITY_ERROR));
    note_output();
}

TEST(games_are_imported_as_they_were)
{
    static const char *const varied[] = {"import/conceded.json",
                                         "import/version-5.6.jcz",
                                         "import/version-5.12-shepherd.jcz",
                                         "fuzz/seeds/import-bazaar.jcz",
                                         "fuzz/seeds/import-circus.jcz",
                                         "fuzz/seeds/import-tunnel.jcz"};
    static const char *const whole[] = {
        "baron-tunnel", "builder-ferry", "castle-twice", "dragon",           "fairy-on-tile",
        "gold-tie",     "old",           "robbers",      "shepherd-phantom", "supplied"};

    for (int i = 0; i < COUNT(varied); i++)
        vary_json(slurp(format("tests/%s", varied[i])), 1, convert);
    for (int i = 0; i < COUNT(whole); i++)
        convert(slurp(format("tests/import/%s.jcz", whole[i])));
    check_specimen("imported-games");
}

/* Each word of the file is misspelt in turn. */
static void misspell(const char *path)
{
    char *text = slurp(path);

    convert(text);
    for (char *at = text; *(at += strcspn(at, " >\"'")); at++) {
        char letter = at[1];
        if ((letter | 0x20) < 'a' || (letter | 0x20) > 'z')
            continue;
        at[1] = 'q';
        convert(text);
        at[1] = letter;
    }
}

TEST(tiles_are_imported_as_they_were)
{
    misspell("tests/import/tiles.xml");
    misspell("tests/import/symbols.xml");
    check_specimen("imported-tiles");
}
