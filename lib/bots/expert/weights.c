/* A weights file: eight bytes that mark it, a version, a checksum, the weights and the tokens.
 * Version 1 has fewer kinds of term, rows and heads, and no tokens. Those that it lacks are zero,
 * so its net ignores the inputs that it was not trained with. */
#include "bots/expert/net.h"
#include "support/embedded.h"

#include <string.h>

enum { VERSION = 2, VERSION_AT = 8, CHECKSUM_AT = 12 };

extern const carc_embedded carc_builtin_weights[];

static const char mark[VERSION_AT] = "carc-net";

typedef struct shape {
    int kinds, rows, heads, tokens;
    int read[CARC_TERM_KINDS]; /* the rows that its inputs had, if the rest hold noise */
} shape;

static const shape shapes[VERSION + 1] = {
    [1] = {CARC_TERM_TOKEN, 384, 4, 0, {302, 302, 239, 294, 140, 140, 105, 219}},
    [VERSION] = {CARC_TERM_KINDS, CARC_NET_ROWS, CARC_NET_HEADS, CARC_NET_TOKENS, {0}}};

static uint32_t word_at(const unsigned char *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void put_word(unsigned char *bytes, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (unsigned char)(word >> 8 * i);
}

static size_t bytes_of(uint32_t version)
{
    const shape *held = &shapes[version];

    return CARC_WEIGHTS_HEADER +
           (size_t)(2 * held->kinds * (held->rows + held->heads) * CARC_NET_WIDTH +
                    4 * held->tokens);
}

static uint32_t checksum_of(const unsigned char *file)
{
    uint32_t sum = 0;

    for (size_t at = CARC_WEIGHTS_HEADER; at < bytes_of(word_at(file + VERSION_AT)); at += 4)
        sum = (sum << 5 | sum >> 27) + word_at(file + at);
    return sum;
}

/* False if a weight is out of range. */
static bool decode(carc_net *net, const unsigned char *bytes, const shape *held)
{
    int excess = 0;

    memset(net, 0, sizeof *net);
    for (int kind = 0; kind < held->kinds; kind++)
        for (int line = 0; line < held->rows + held->heads; line++) {
            int row = line < held->rows ? line : line - held->rows + CARC_NET_ROWS;
            bool unread = held->read[kind] && line >= held->read[kind] && line < held->rows;
            int limit = row < CARC_NET_ROWS ? CARC_ROW_LIMIT : CARC_HEAD_LIMIT;
            for (int lane = 0; lane < CARC_NET_WIDTH; lane++, bytes += 2) {
                int weight = ((bytes[0] | bytes[1] << 8) ^ 0x8000) - 0x8000;
                excess |= (weight > limit) | (weight < -limit);
                net->weights[kind][row][lane] = (int16_t)(unread ? 0 : weight);
            }
        }
    for (int i = 0; i < held->tokens; i++, bytes += 4)
        net->tokens[i] = word_at(bytes);
    return !excess;
}

void carc_net_read(carc_net *net, const void *bytes, size_t length, carc_source *source)
{
    static const char code[] = "bad-weights";
    const unsigned char *file = bytes ? bytes : carc_builtin_weights->bytes;

    length = bytes ? length : carc_builtin_weights->length;
    uint32_t version = length < CARC_WEIGHTS_HEADER ? 0 : word_at(file + VERSION_AT);
    if (length < CARC_WEIGHTS_HEADER || memcmp(file, mark, sizeof mark) != 0)
        carc_error(source, NULL, code, "give a file that carc-train wrote",
                   "this is not a file of weights");
    else if (version < 1 || version > VERSION)
        carc_error(source, NULL, code, "train them again with this release's carc-train",
                   "the weights are of version %lu, and this release reads up to version %d",
                   (unsigned long)version, VERSION);
    else if (length != bytes_of(version))
        carc_error(source, NULL, code, "copy the file again, as binary",
                   "the weights have %lu bytes, and should have %lu", (unsigned long)length,
                   (unsigned long)bytes_of(version));
    else if (word_at(file + CHECKSUM_AT) != checksum_of(file))
        carc_error(source, NULL, code, "copy the file again, as binary",
                   "the weights are damaged: their checksum is wrong");
    else if (!decode(net, file + CARC_WEIGHTS_HEADER, &shapes[version]))
        carc_error(source, NULL, code, "give a file that carc-train wrote",
                   "a weight is out of range");
}

void carc_net_write(const carc_net *net, unsigned char bytes[CARC_WEIGHTS_BYTES])
{
    unsigned char *next = bytes + CARC_WEIGHTS_HEADER;

    memcpy(bytes, mark, sizeof mark);
    put_word(bytes + VERSION_AT, VERSION);
    for (int kind = 0; kind < CARC_TERM_KINDS; kind++)
        for (int row = 0; row < CARC_NET_ROWS + CARC_NET_HEADS; row++)
            for (int lane = 0; lane < CARC_NET_WIDTH; lane++) {
                uint16_t weight = (uint16_t)net->weights[kind][row][lane];
                *next++ = (unsigned char)weight;
                *next++ = (unsigned char)(weight >> 8);
            }
    for (int i = 0; i < CARC_NET_TOKENS; i++, next += 4)
        put_word(next, net->tokens[i]);
    put_word(bytes + CHECKSUM_AT, checksum_of(bytes));
}
