/* Checks that a PNG or a JPEG is whole, and finds its size. */
#include "tiles/picture.h"

#include <string.h>

static const char cut_short[] = "is cut short or damaged";

static uint32_t big_endian(const unsigned char *at, int bytes)
{
    uint32_t value = 0;

    while (bytes--)
        value = value << 8 | *at++;
    return value;
}

static uint32_t png_checksum(const unsigned char *at, size_t length)
{
    uint32_t sum = UINT32_MAX;

    while (length--) {
        sum ^= *at++;
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1) * 0xedb88320U;
    }
    return ~sum;
}

static bool note_size(carc_picture_facts *facts, uint32_t width, uint32_t height)
{
    uint32_t side = width > height ? width : height;

    if (!width || !height || side > INT32_MAX)
        return false;
    facts->side = (int)side > facts->side ? (int)side : facts->side;
    facts->pixels += side <= CARC_MAX_PICTURE_SIDE ? width * height : 0;
    return true;
}

/* A chunk is its length, its name, its data, and the checksum of those two. */
static const char *check_png(const unsigned char *at, const unsigned char *end,
                             carc_picture_facts *facts)
{
    enum { FRAME = 12, HEADER = 13 };
    bool has_pixels = false;

    if (end - at < FRAME + HEADER || memcmp(at, "\0\0\0\rIHDR", 8) != 0 ||
        !note_size(facts, big_endian(at + 8, 4), big_endian(at + 12, 4)))
        return cut_short;
    while (end - at >= FRAME) {
        size_t length = big_endian(at, 4);

        if (length > (size_t)(end - at - FRAME) ||
            png_checksum(at + 4, length + 4) != big_endian(at + 8 + length, 4))
            break;
        if (memcmp(at + 4, "acTL", 4) == 0)
            return "is animated";
        if (memcmp(at + 4, "IEND", 4) == 0)
            return has_pixels ? NULL : cut_short;
        has_pixels |= memcmp(at + 4, "IDAT", 4) == 0;
        at += length + FRAME;
    }
    return cut_short;
}

/* A segment is 0xff, its marker, and its length with its data. The pixels follow a scan's. */
static const char *check_jpeg(const unsigned char *at, const unsigned char *end,
                              carc_picture_facts *facts)
{
    enum { BASELINE = 0xc0, PROGRESSIVE = 0xc2, END = 0xd9, SCAN = 0xda, FILL = 0xff };
    bool sized = false;

    while (end - at >= 4 && at[0] == FILL && at[1] != SCAN) {
        size_t length = at[1] == FILL ? 1 : 2 + big_endian(at + 2, 2);

        if (length > (size_t)(end - at))
            return cut_short;
        if (at[1] >= BASELINE && at[1] <= PROGRESSIVE && length >= 9)
            sized = note_size(facts, big_endian(at + 7, 2), big_endian(at + 5, 2));
        at += length;
    }
    if (end - at < 4 || at[0] != FILL)
        return cut_short;
    for (; end - at >= 2; at++)
        if (at[0] == FILL && at[1] == END)
            return sized ? NULL : "is a kind of JPEG that browsers do not show";
    return cut_short;
}

bool carc_check_raster(const carc_text *bytes, carc_picture_facts *facts)
{
    const unsigned char *start = (const unsigned char *)carc_text_data(bytes);
    bool png = bytes->length >= 8 && memcmp(start, "\x89PNG\r\n\x1a\n", 8) == 0;
    bool jpeg = bytes->length >= 3 && memcmp(start, "\xff\xd8\xff", 3) == 0;

    if (!png && !jpeg)
        return false;
    facts->type = png ? "image/png" : "image/jpeg";
    facts->fault = png ? check_png(start + 8, start + bytes->length, facts)
                       : check_jpeg(start + 2, start + bytes->length, facts);
    return true;
}

/* The stripping functions take a sound picture, and return its new end. */
static unsigned char *strip_png(unsigned char *at)
{
    static const char *const notes[] = {"tEXt", "zTXt", "iTXt", "tIME", "eXIf", "caBX", NULL};
    unsigned char *out = at;

    for (bool last = false; !last;) {
        size_t length = 12 + big_endian(at, 4);
        bool kept = true;

        for (int i = 0; notes[i]; i++)
            kept &= memcmp(at + 4, notes[i], 4) != 0;
        last = memcmp(at + 4, "IEND", 4) == 0;
        if (kept)
            out = (unsigned char *)memmove(out, at, length) + length;
        at += length;
    }
    return out;
}

static uint32_t exif_number(const unsigned char *tiff, size_t offset, int bytes)
{
    uint32_t value = 0;

    for (int i = 0; i < bytes; i++)
        value = value << 8 | tiff[offset + (size_t)(*tiff == 'M' ? i : bytes - 1 - i)];
    return value;
}

/* How the camera was held, from 1 to 8, if the segment is Exif and says so; otherwise 0. */
static int orientation_in(const unsigned char *segment, size_t length)
{
    enum { BEFORE_TIFF = 10, ENTRY = 12, ORIENTATION = 0x112 };

    if (length < BEFORE_TIFF + 8 || memcmp(segment + 4, "Exif\0", 6) != 0)
        return 0;
    const unsigned char *tiff = segment + BEFORE_TIFF;
    size_t size = length - BEFORE_TIFF;
    size_t at = exif_number(tiff, 4, 4);
    uint32_t count = at < size - 2 ? exif_number(tiff, at, 2) : 0;

    for (at += 2; count-- && at + ENTRY <= size; at += ENTRY)
        if (exif_number(tiff, at, 2) == ORIENTATION)
            return (int)exif_number(tiff, at + 8, 2);
    return 0;
}

/* Of the applications' segments, only JFIF, the colour profile and Adobe's affect the pixels. */
static bool is_note(const unsigned char *segment, size_t length)
{
    enum { JFIF = 0xe0, ADOBE = 0xee, LAST_APP = 0xef, COMMENT = 0xfe };

    return segment[1] == COMMENT ||
           (segment[1] > JFIF && segment[1] <= LAST_APP && segment[1] != ADOBE &&
            (length < 16 || memcmp(segment + 4, "ICC_PROFILE", 12) != 0));
}

static unsigned char *strip_jpeg(unsigned char *at)
{
    enum { END = 0xd9, SCAN = 0xda, FILL = 0xff, TURN_AT = 29 };
    /* An Exif segment that has only the orientation. */
    static const unsigned char turned[] = {0xff, 0xe1, 0, 34, 'E', 'x', 'i', 'f', 0, 0,    'M', 'M',
                                           0,    42,   0, 0,  0,   8,   0,   1,   1, 0x12, 0,   3,
                                           0,    0,    0, 1,  0,   0,   0,   0,   0, 0,    0,   0};
    unsigned char *out = at;

    while (at[1] != SCAN) {
        size_t length = at[1] == FILL ? 1 : 2 + big_endian(at + 2, 2);
        int orientation = orientation_in(at, length);

        if (!is_note(at, length)) {
            out = (unsigned char *)memmove(out, at, length) + length;
        } else if (orientation > 1 && length >= sizeof turned) {
            memcpy(out, turned, sizeof turned);
            out[TURN_AT] = (unsigned char)orientation;
            out += sizeof turned;
        }
        at += length;
    }
    size_t length = 2;
    while (at[length - 2] != FILL || at[length - 1] != END)
        length++;
    return (unsigned char *)memmove(out, at, length) + length;
}

void carc_strip_raster(carc_text *bytes)
{
    carc_picture_facts facts = {0};
    unsigned char *start = (unsigned char *)bytes->data;

    if (carc_check_raster(bytes, &facts) && !facts.fault) {
        bytes->length =
            (size_t)((*start == 0xff ? strip_jpeg(start + 2) : strip_png(start + 8)) - start);
        bytes->data[bytes->length] = '\0';
    }
}
