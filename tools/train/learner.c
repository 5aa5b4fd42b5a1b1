#include "learner.h"

#include "common/cli.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = CARC_NET_WIDTH, LINES = CARC_NET_ROWS + CARC_NET_HEADS, USUAL_MOMENTS = 72 };

typedef float sheet[CARC_TERM_KINDS][LINES][WIDTH];

struct learner {
    sheet weights, gradient;
    sheet momentum, energy; /* running means of the gradient and of its square, as in Adam */
    bool used[CARC_TERM_KINDS][LINES]; /* only these lines change; a new net leaves the rest zero */
    int first_kind;                    /* of the terms whose weights change */
    float unseen;                      /* the share of `energy` that is still its start at zero */
    float hidden[CARC_MOST_TERMS][WIDTH], slopes[CARC_MOST_TERMS][WIDTH];
};

static const float decay = 0.06F; /* of each weight, for each unit of rate */

static bool knows_tokens(const carc_net *net)
{
    for (int slot = 0; slot < CARC_NET_TOKENS; slot++)
        if (net->tokens[slot])
            return true;
    return false;
}

learner *learner_new(const carc_net *net, bool tokens_only, carc_random *random)
{
    learner *self = cli_need(calloc(1, sizeof *self));

    self->unseen = 1;
    self->first_kind = tokens_only ? CARC_TERM_TOKEN : 0;
    for (int kind = 0; kind < CARC_TERM_KINDS; kind++) {
        bool known = net && (kind != CARC_TERM_TOKEN || knows_tokens(net));
        /* What is added to a trained net starts without effect. */
        int lines = net && !known ? CARC_NET_ROWS : LINES;
        for (int line = 0; line < lines; line++)
            for (int lane = 0; lane < WIDTH; lane++)
                self->weights[kind][line][lane] =
                    (float)(known ? net->weights[kind][line][lane]
                                  : carc_random_below(random, 129) -
                                        (line < CARC_NET_ROWS ? 58 : 64)) /
                    CARC_NET_ONE;
    }
    return self;
}

/* The term's value in points. Keeps what `backward` needs as number `index`. */
static float forward(learner *self, const carc_net_term *term, int index)
{
    float(*weights)[WIDTH] = self->weights[term->kind];
    float sums[WIDTH] = {0};
    float slopes[WIDTH] = {0};

    for (int i = 0; i < term->count; i++)
        for (int lane = 0; lane < WIDTH; lane++)
            sums[lane] += weights[term->rows[i]][lane];
    for (int head = 0; head < CARC_NET_HEADS; head++) {
        float amount = (float)term->amounts[head] / CARC_NET_AMOUNT;
        if (!term->amounts[head])
            continue;
        for (int lane = 0; lane < WIDTH; lane++)
            slopes[lane] += weights[CARC_NET_ROWS + head][lane] * amount;
    }
    for (int lane = 0; lane < WIDTH; lane++) {
        self->hidden[index][lane] = sums[lane] > 0 ? sums[lane] : 0;
        self->slopes[index][lane] = sums[lane] > 0 ? slopes[lane] : 0;
        sums[lane] = self->hidden[index][lane] * slopes[lane];
    }
    for (int half = WIDTH / 2; half; half /= 2)
        for (int lane = 0; lane < half; lane++)
            sums[lane] += sums[lane + half];
    return sums[0];
}

static void backward(learner *self, const carc_net_term *term, int index, float error)
{
    float(*gradient)[WIDTH] = self->gradient[term->kind];
    float slopes[WIDTH];
    float hidden[WIDTH];

    for (int lane = 0; lane < WIDTH; lane++) {
        slopes[lane] = self->slopes[index][lane] * error;
        hidden[lane] = self->hidden[index][lane] * error / CARC_NET_AMOUNT;
    }
    for (int i = 0; i < term->count; i++) {
        self->used[term->kind][term->rows[i]] = true;
        for (int lane = 0; lane < WIDTH; lane++)
            gradient[term->rows[i]][lane] += slopes[lane];
    }
    for (int head = 0; head < CARC_NET_HEADS; head++) {
        float amount = (float)term->amounts[head];
        if (!term->amounts[head])
            continue;
        self->used[term->kind][CARC_NET_ROWS + head] = true;
        for (int lane = 0; lane < WIDTH; lane++)
            gradient[CARC_NET_ROWS + head][lane] += hidden[lane] * amount;
    }
}

float learner_study(learner *self, const episode *game, float trust)
{
    float targets[CARC_BOT_SEATS] = {0};
    float squares = 0;
    /* A long game has larger errors and more of them, which would drown out the others'. */
    float weight = (float)USUAL_MOMENTS /
                   (float)(game->moment_count > USUAL_MOMENTS ? game->moment_count : USUAL_MOMENTS);

    for (int at = game->moment_count - 1; at >= 0; at--) {
        const moment *now = &game->moments[at];
        const carc_net_term *terms = game->terms + now->first_term;
        float errors[CARC_BOT_SEATS] = {0};
        float values[CARC_BOT_SEATS] = {0};
        float common = 0;
        for (int i = 0; i < now->term_count; i++)
            values[terms[i].player] += forward(self, &terms[i], i);
        for (int player = 0; player < game->players; player++) {
            values[player] += (float)now->assured.of[player] / CARC_POINT;
            errors[player] = at + 1 < game->moment_count ? targets[player] - values[player] : 0;
            common += errors[player] / (float)game->players;
            targets[player] = values[player] + (1 - trust) * errors[player] +
                              (float)now->forgone.of[player] / CARC_POINT;
        }
        /* Only differences between players count. */
        for (int player = 0; player < game->players; player++) {
            errors[player] -= game->players > 1 ? common : 0;
            squares += errors[player] * errors[player];
        }
        for (int i = 0; i < now->term_count; i++)
            if (terms[i].kind >= self->first_kind)
                backward(self, &terms[i], i, errors[terms[i].player] * weight);
    }
    return squares / (float)game->moment_count;
}

void learner_step(learner *self, float rate, carc_net *net)
{
    self->unseen = self->unseen > 1e-6F ? self->unseen * 0.998F : 0;
    float correction = 1 / (1 - self->unseen);

    for (int kind = self->first_kind; kind < CARC_TERM_KINDS; kind++)
        for (int line = 0; line < LINES; line++) {
            if (!self->used[kind][line])
                continue;
            float limit =
                (float)(line < CARC_NET_ROWS ? CARC_ROW_LIMIT : CARC_HEAD_LIMIT) / CARC_NET_ONE;
            for (int lane = 0; lane < WIDTH; lane++) {
                /* The tiny push keeps the means of unused rows from becoming slow subnormals. */
                float gradient = self->gradient[kind][line][lane] + 1e-12F;
                float *momentum = &self->momentum[kind][line][lane];
                float *energy = &self->energy[kind][line][lane];
                float weight = self->weights[kind][line][lane];
                *momentum += 0.1F * (gradient - *momentum);
                *energy += 0.002F * (gradient * gradient - *energy);
                weight += rate * (*momentum / (sqrtf(*energy * correction) + 1) - decay * weight);
                weight = weight > limit ? limit : weight;
                weight = weight < -limit ? -limit : weight;
                self->weights[kind][line][lane] = weight;
                self->gradient[kind][line][lane] = 0;
                net->weights[kind][line][lane] =
                    (int16_t)((int)(weight * CARC_NET_ONE + (CARC_HEAD_LIMIT + 0.5F)) -
                              CARC_HEAD_LIMIT);
            }
        }
}
