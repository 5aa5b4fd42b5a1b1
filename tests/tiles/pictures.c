/* The pictures of tiles and symbols: what is taken, what is refused, and what is never read. */
#include "harness/table.h"
#include "support/data_url.h"
#include "tiles/model.h"

#define SEED "tests/fuzz/seeds/pictures.json"
#define ROOT "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'"
#define SVG(inside) ROOT " xmlns:l='http://www.w3.org/1999/xlink'>\n" inside "</svg>"
#define TEN(text) text text text text text text text text text text
#define TIER(id, below) "<g id='" id "'>" TEN("<use href='#" below "'/>") "</g>"

enum { PNG, JPEG, DRAWING };

/* A set of `count` tiles with that picture, from its line 2 on. */
static const char *pictured(const char *picture, int count)
{
    json_t *value = json_string(picture);
    const char *string = keep(json_dumps(value, JSON_ENCODE_ANY));

    json_decref(value);
    carc_text_clear(out);
    carc_text_add(out, quoted("{'format': 'carc-tiles', 'version': 3, 'id': 'x', 'allow': "
                              "['same-tile'], 'tiles': ["));
    for (int i = 0; i < count; i++)
        carc_text_printf(out, "%s\n{\"id\": \"Y%d\", \"picture\": %s, %s", i ? "," : "", i, string,
                         quoted("'fields': 'auto', 'segments': [{'type': 'monastery'}]}"));
    return format("%s]}", carc_text_data(out));
}

/* The first message, or "" if the set is taken. */
static const char *verdict_of(const char *text)
{
    carc_report_clear(report);
    carc_tileset *set = carc_tileset_parse(catalog, SEED, text, strlen(text), report);
    const carc_diagnostic *first = carc_report_get(report, 0);

    ck_assert(!set == (first != NULL));
    carc_tileset_free(set);
    return first ? first->message : "";
}

static const char *verdict(const char *picture)
{
    return verdict_of(pictured(picture, 1));
}

static const char *url_of(const carc_text *bytes)
{
    carc_text_clear(out);
    carc_data_url_write("image/png", bytes, out);
    return format("%s", carc_text_data(out));
}

/* The caller frees it. */
static carc_text *sample(int kind)
{
    carc_tileset *set = carc_tileset_load(catalog, SEED, NULL);
    carc_text *bytes = carc_text_new(NULL);

    ck_assert(set && carc_data_url_read(set->tiles[kind].picture, bytes));
    carc_tileset_free(set);
    return bytes;
}

static const char *const sound[] = {
    "\xef\xbb\xbf<?xml version='1.0' encoding='utf-8'?>\r\n" SVG("<title>\xc4\x8d</title>") "\r\n",
    "<?xml version='1.0' encoding='iso-8859-1'?><!DOCTYPE svg>" SVG(""),
    SVG("<a l:href='#b'><text>url(x) @import onload \\</text></a><!-- <script> -->"),
    SVG("<g xmlns:i='urn:i' i:file='C:\\art\\url(1).png' i:only='1' data-name='image(2)'/>"),
    SVG("<style>@font-face{src:url(data:font/woff2;base64,AAAA)} g{fill:url( \"#a\" )}</style>"),
    SVG(TIER("c", "b") TIER("b", "a") "<path id='a'/>"),
    "data:image/svg+xml;utf8,%3Csvg xmlns='http://www.w3.org/2000/svg' width='100%' height='1'/>",
};

TEST_EACH(an_svg_as_editors_write_it_is_taken, COUNT(sound))
{
    const char *picture = sound[_i];

    if (*picture == '\xef')
        picture = format("data:,%s", picture);
    ck_assert_str_eq(verdict(picture), "");
}

static const char *const unsound[][2] = {
    {SVG("<script>go()</script>"), "has a script, at its line 2"},
    {SVG("<s:SCRIPT xmlns:s='http://www.w3.org/2000/svg'/>"), "has a script"},
    {ROOT " onload='go()'/>", "has a script, at its line 1"},
    {SVG("<a href='javascript:go()'/>"), "outside itself"},
    {SVG("<image l:href='other.png'/>"), "outside itself"},
    {SVG("<use href=' &#104;ttp://example.invalid/a.svg#a'/>"), "outside itself"},
    {SVG("<g xml:base='other.svg'/>"), "outside itself"},
    {SVG("<g fill='URL( other.svg#a )'/>"), "outside itself"},
    {SVG("<g style='fill:url(#a);stroke:&#117;rl(other.svg#a)'/>"), "outside itself"},
    {SVG("<style>@imp<!-- -->o<![CDATA[rt 'other.css';]]></style>"), "outside itself"},
    {SVG("<style>g{mask:image-set('other.png' 1x)}</style>"), "outside itself"},
    {SVG("<style>g{fill:\\75rl(other.svg)}</style>"), "backslash"},
    {SVG("<style>/*url(data:font/*/@import 'other.css';</style>"), "outside itself"},
    {"<!DOCTYPE svg PUBLIC 'http://www.w3.org/' 'other.dtd'>" SVG(""), "outside itself"},
    {"<?xml\nversion='1.0' encoding='UTF-16'?>" SVG(""), "not in UTF-8"},
    {"<?xml-stylesheet href='other.css'?>" SVG(""), "outside itself"},
    {"<!DOCTYPE svg SYSTEM 'other.dtd'>" SVG(""), "outside itself"},
    {"<!DOCTYPE svg [<!ENTITY a SYSTEM 'other'>]>" SVG("&a;"), "declares entities"},
    {"<?xml version='1.0' encoding='UTF-7'?>" SVG(""), "not in UTF-8"},
    {"data:," SVG("<title>%e8</title>"), "not in UTF-8"},
    {"data:,%ff%fe<%00", "not in UTF-8"},
    {"data:," SVG("") "%00<script/>", "not well-formed"},
    {SVG("<foreignObject/>"), "foreign object"},
    {SVG("<img xmlns='http://www.w3.org/1999/xhtml'/>"), "foreign object"},
    {SVG("<set attributeName='href' to='other.png'/>"), "is animated"},
    {SVG("<image href='data:image/svg+xml,%3Csvg/>'/>"), "no PNG or JPEG"},
    {SVG("<image href='data:image/jpeg,%ff%d8%ff'/>"), "damaged"},
    {SVG("<g id='a'><use href='#a'/></g>"), "in a circle"},
    {SVG(TIER("f", "e") TIER("e", "d") TIER("d", "c") TIER("c", "b") TIER("b", "a") "<g id='a'/>"),
     "too often"},
    {SVG(TEN(TEN("<g>"))), "more than 100 deep"},
    {SVG("<g>"), "not well-formed"},
    {SVG("<g x='1' x='1'/>"), "not well-formed"},
    {SVG("<g x=1/>"), "not well-formed"},
    {SVG("") SVG(""), "not well-formed"},
    {SVG("<text>&nbsp;</text>"), "\"&\""},
    {SVG("<use xlink:href='#a'/>"), "no xmlns declares"},
    {"<svg viewBox='0 0 9 9'/>", "lacks xmlns"},
    {"<svg xmlns='http://www.w3.org/2000/svg'/>", "neither a viewBox"},
    {"<html/>", "not SVG"},
    {"data:image/gif,GIF89a", "no PNG, JPEG or SVG"},
    {"data:,%1f%8b", "compressed"},
    {"data:,", "is empty"},
    {"data:image/png;base64,'/><script>", "no valid data: URL"},
    {"https://example.invalid/a.png", "never fetched"},
    {"../../../docs/images/web.png", "no file is read here"},
};

TEST_EACH(a_bad_picture_is_refused_with_its_place_and_cause, COUNT(unsound))
{
    assert_has(verdict(unsound[_i][0]), unsound[_i][1]);
    ck_assert_str_eq(carc_report_get(report, 0)->pointer, "/tiles/0/picture");
    ck_assert_int_eq(carc_report_get(report, 0)->line, 2);
    ck_assert_str_eq(codes(), "bad-picture");
}

TEST_EACH(a_picture_is_what_its_bytes_say_and_is_refused_when_cut_short_anywhere, 3)
{
    static const char *const types[] = {"image/png;", "image/jpeg;", "image/svg+xml;"};
    carc_text *bytes = sample(_i);
    const char *text = pictured(url_of(bytes), 1);
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);

    assert_has(set->tiles[0].picture, types[_i]);
    while (bytes->length--)
        REQUIRE(*verdict(url_of(bytes)));
    carc_tileset_free(set);
    carc_text_free(bytes);
}

/* The picture that a set gets from a file with the sample's bytes, and `notes` after so many. */
static const char *from_file(int kind, size_t head, const char *notes, size_t length)
{
    carc_text *bytes = sample(kind);
    FILE *file = fopen(scratch("photo"), "wb");
    carc_tileset *set = NULL;

    fwrite(bytes->data, 1, head, file);
    fwrite(notes, 1, length, file);
    fwrite(bytes->data + head, 1, bytes->length - head, file);
    fputs("a second photograph", file);
    fclose(file);
    const char *text = pictured("photo", 1);
    ck_assert(carc_parse_with_files(catalog, scratch("set.json"), text, strlen(text), &set, NULL,
                                    report));
    const char *url = format("%s", set->tiles[0].picture);
    carc_tileset_free(set);
    carc_text_free(bytes);
    return url;
}

TEST(a_file_loses_its_notes_and_a_photograph_keeps_its_way_up)
{
    static const char text[] = "\0\0\0\x08tEXtGPS\0home\x26\x0f\x16\xfa";
    static const char comments[] = "\xff\xfe\0\x06home\xff\xed\0\x06home";
    static const char exif[] =
        "\xff\xe1\0\x26"
        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0home";
    static const char turned[] =
        "\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    carc_text *bytes = sample(PNG);
    const char *plain = from_file(JPEG, 2, "", 0);

    ck_assert_str_eq(strchr(from_file(PNG, 33, text, sizeof text - 1), ','),
                     strchr(url_of(bytes), ','));
    ck_assert_str_eq(from_file(JPEG, 2, comments, sizeof comments - 1), plain);
    carc_text_clear(bytes);
    ck_assert(carc_data_url_read(from_file(JPEG, 2, exif, sizeof exif - 1), bytes));
    ck_assert_mem_eq(bytes->data + 2, turned, sizeof turned - 1);
    ck_assert_mem_eq(bytes->data + bytes->length - 2, "\xff\xd9", 2);
    carc_text_free(bytes);
}

TEST_EACH(a_changed_byte_is_survived_and_in_a_png_is_noticed, 3)
{
    carc_text *bytes = sample(_i);

    for (size_t at = 0; at < bytes->length; at++) {
        char was = bytes->data[at];

        bytes->data[at] = (char)(was ^ 1 << at % 8);
        REQUIRE(*verdict(url_of(bytes)) || _i != PNG);
        bytes->data[at] = was;
    }
    carc_text_free(bytes);
}

/* The sample, whose header claims another width and height. */
static const char *jpeg_of(int side)
{
    carc_text *bytes = sample(JPEG);
    char *frame = bytes->data;

    while (memcmp(frame, "\xff\xc0", 2) != 0)
        frame++;
    frame[5] = frame[7] = (char)(side >> 8);
    frame[6] = frame[8] = (char)side;
    const char *url = url_of(bytes);
    carc_text_free(bytes);
    return url;
}

static const char *svg_of(int bytes)
{
    return format("%-*s", bytes, SVG(""));
}

TEST(each_limit_can_be_reached_and_not_passed)
{
    ck_assert_str_eq(verdict(jpeg_of(2048)), "");
    assert_has(verdict(jpeg_of(2049)), "a side of 2049 pixels");
    assert_has(verdict(format(SVG("<image href='%s'/>"), jpeg_of(2049))), "a side of 2049 pixels");
    ck_assert_str_eq(verdict_of(pictured(jpeg_of(2000), 50)), "");
    assert_has(verdict_of(pictured(jpeg_of(2000), 60)), "200 megapixels");
    ck_assert_str_eq(carc_report_get(report, 0)->pointer, "/tiles/50/picture");
    ck_assert_str_eq(codes(), "too-large");
    assert_has(verdict(svg_of((1 << 20) + 1)), "limit of 1024 KB");
    ck_assert_str_eq(verdict_of(pictured(svg_of(1 << 20), 5)), "");
    assert_has(verdict_of(pictured(svg_of(1 << 20), 6)), "limit of 5 MB");
}

static const char *with_symbols(const char *list)
{
    return format("%s%s]}",
                  quoted("{'format': 'carc-tiles', 'version': 3, 'id': 'x', 'tiles': [{'id': 'Y', "
                         "'fields': 'auto', 'segments': [{'type': 'monastery'}]}], 'symbols': ["),
                  list);
}

TEST(symbols_have_limits_of_their_own_and_one_drawing_each)
{
    static const char symbol[] = "{\"mark\": \"pennant\", \"picture\": \"%s\"%s}";

    ck_assert_str_eq(verdict_of(with_symbols(format(symbol, format("%-131072s", ROOT "/>"), ""))),
                     "");
    assert_has(verdict_of(with_symbols(format(symbol, format("%-131073s", ROOT "/>"), ""))),
               "128 KB");
    assert_has(verdict_of(with_symbols(format(symbol, ROOT "/>", ", \"svg\": \"\""))), "not both");
    assert_has(verdict_of(with_symbols(TEN(TEN("0,0,0,")) "0")), "limit of 256");
}

TEST_EACH(an_older_set_keeps_a_picture_unread, 2)
{
    char *text = format("%s", pictured("<script/>", 1));

    *strchr(text, '3') = (char)('1' + _i);
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);
    ck_assert_str_eq(codes(), "unknown-key");
    ck_assert_ptr_null(set->tiles[0].picture);
    carc_text_clear(out);
    ck_assert(carc_tileset_write(set, out));
    assert_has(carc_text_data(out), "\"version\": 1");
    assert_has(carc_text_data(out), "\"picture\": \"<script/>\"");
    carc_tileset_free(set);
}
