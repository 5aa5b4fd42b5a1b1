#include "packs/kit.h"

const char *pack_text(const char *members)
{
    return quoted(format("{'format': 'carc-tiles', 'version': 3, 'id': 'own', 'marks': {'star': "
                         "'road', 'moon': 'tile'}, %s, 'tiles': ["
                         "{'id': 'STAR', 'count': 5, 'fields': 'auto', 'segments': [{'type': "
                         "'road', 'at': ['E', 'W'], 'marks': ['star']}]},"
                         "{'id': 'MOON', 'count': 5, 'marks': ['moon'], 'fields': 'auto', "
                         "'segments': [{'type': 'road', 'at': ['E', 'W']}]}]}",
                         members));
}

static carc_tileset *parse(const char *text)
{
    return carc_tileset_parse(catalog, "own.json", text, strlen(text), report);
}

void start_pack_text(const char *text, const char *with, const char *options)
{
    carc_tileset *set = parse(text);

    carc_report_write(report, out);
    ck_assert_msg(set && !carc_report_get(report, 0), "%s", carc_text_data(out));
    start_def((carc_rules_def){
        .sets = "base", .tilesets = &set, .tileset_count = 1, .with = with, .options = options});
    carc_tileset_free(set);
}

void start_pack(const char *members, const char *options)
{
    start_pack_text(pack_text(members), "own", options);
}

const char *pack_codes(const char *members)
{
    carc_tileset_free(parse(pack_text(members)));
    return codes();
}
