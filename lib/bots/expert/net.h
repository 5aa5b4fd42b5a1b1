/* The learnt part of a value. A position is a list of terms; each names some rows of weights, whose
 * sum is clipped and read by eight heads. All in integers, so that every machine agrees. */
#ifndef CARC_BOTS_NET_H
#define CARC_BOTS_NET_H

#include "support/source.h"

enum {
    CARC_POINT = 256, /* a value's unit is this part of a point */
    CARC_NET_WIDTH = 32,
    CARC_NET_HEADS = 8,
    CARC_NET_INPUTS = 30,  /* of one term, at most */
    CARC_NET_ROWS = 480,   /* for each kind of term */
    CARC_NET_TOKENS = 192, /* that it can tell apart */
    CARC_NET_ONE = 1024,   /* a weight of 1 */
    CARC_NET_AMOUNT = 64,  /* an amount of 1, which makes a head's output points */
    CARC_ROW_LIMIT =
        1800, /* a term's rows are added in 16 bits, and wrap around alike everywhere */
    CARC_HEAD_LIMIT = 8191, /* of a head's weights and a sum of rows, so that a head fits in 32 */
    CARC_WEIGHTS_HEADER = 16
};

typedef enum carc_term_kind {
    CARC_TERM_ROAD,
    CARC_TERM_CITY,
    CARC_TERM_FIELD,
    CARC_TERM_BUILDING,
    CARC_TERM_FREE_ROAD,
    CARC_TERM_FREE_CITY,
    CARC_TERM_FREE_FIELD,
    CARC_TERM_RESERVE,
    CARC_TERM_TOKEN,
    CARC_TERM_KINDS
} carc_term_kind;

typedef struct carc_net_term {
    uint8_t kind, player, count;
    uint16_t rows[CARC_NET_INPUTS];
    int16_t amounts[CARC_NET_HEADS]; /* what each head is multiplied by */
} carc_net_term;

/* For each kind of term its rows, and then its heads. */
typedef struct carc_net {
    int16_t weights[CARC_TERM_KINDS][CARC_NET_ROWS + CARC_NET_HEADS][CARC_NET_WIDTH];
    uint32_t tokens[CARC_NET_TOKENS]; /* the hashes of their names, or 0 in a free slot */
} carc_net;

/* A file is the header, the weights and the tokens, low byte first. */
enum { CARC_WEIGHTS_BYTES = CARC_WEIGHTS_HEADER + sizeof(carc_net) };

/* Adds each term to its player's value. */
typedef void carc_net_adder(const carc_net *net, const carc_net_term *terms, int count,
                            int *values);

carc_net_adder carc_net_add_portably;

/* The fastest that this machine can run. They all give the same. */
carc_net_adder *carc_net_best_adder(void);

/* Reads a file's bytes, or the built-in ones for NULL. Reports what is wrong with them. */
void carc_net_read(carc_net *net, const void *bytes, size_t length, carc_source *source);
void carc_net_write(const carc_net *net, unsigned char bytes[CARC_WEIGHTS_BYTES]);

#endif
