/* Writing one of the net's terms. */
#ifndef CARC_BOTS_WRITER_H
#define CARC_BOTS_WRITER_H

#include "bots/expert/view.h"

enum { CARC_COMMON_HEADS = 4 }; /* that every kind of term has */

/* A term that is being written. */
typedef struct carc_term_writer {
    carc_net_term *term;
    int inputs, rows;
} carc_term_writer;

static inline carc_term_writer carc_term_begin(carc_view *view, int kind, int player)
{
    carc_net_term *term = &view->terms[view->term_count++];

    term->kind = (uint8_t)kind;
    term->player = (uint8_t)player;
    return (carc_term_writer){term, 0, 0};
}

/* An input has `choices` rows, of which the last stands for any greater `choice` too. */
static inline void carc_term_input(carc_term_writer *out, int choice, int choices)
{
    out->term->rows[out->inputs++] = (uint16_t)(out->rows + carc_least(choice, choices - 1));
    out->rows += choices;
}

/* The heads give points; eighths of the worth, and of what may be added; and of what is at stake.
 */
static inline void carc_term_end(const carc_term_writer *out, int worth, int gain, int stake)
{
    out->term->count = (uint8_t)out->inputs;
    out->term->amounts[0] = 2 * CARC_NET_AMOUNT;
    out->term->amounts[1] = (int16_t)(worth * CARC_NET_AMOUNT / 8);
    out->term->amounts[2] = (int16_t)(gain * CARC_NET_AMOUNT / 8 / CARC_POINT);
    out->term->amounts[3] = (int16_t)(stake * CARC_NET_AMOUNT / 8 / CARC_POINT);
    for (int head = CARC_COMMON_HEADS; head < CARC_NET_HEADS; head++)
        out->term->amounts[head] = 0;
}

/* After the end: has a further head give quarters of `value`. */
static inline void carc_term_amount(const carc_term_writer *out, int head, int value)
{
    out->term->amounts[head] = (int16_t)(value * CARC_NET_AMOUNT / 4 / CARC_POINT);
}

/* 0 to 9: single steps at first, then ever wider ones. */
static inline int carc_grade(int number)
{
    static const uint8_t grades[32] = {0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8,
                                       8, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9};

    return grades[carc_least(number, 31)];
}

#endif
