/* A request's members as flags, numbers, cells and text. */
#include "protocol/request.h"

#include "support/fields.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const carc_node *carc_given(const carc_node *object, const char *key)
{
    const carc_node *node =
        object && json_is_object(object->json) ? carc_member(object, key) : NULL;

    return node && !json_is_null(node->json) ? node : NULL;
}

const char *carc_given_text(const carc_request *request, const char *key)
{
    const carc_node *node = carc_given(request->top, key);

    return node ? json_string_value(node->json) : NULL;
}

bool carc_given_flag(carc_request *request, const char *key)
{
    const carc_node *node = carc_given(request->top, key);

    if (node && !json_is_boolean(node->json))
        carc_refuse(request, "bad-request", "\"%s\" must be true or false", key);
    return node && json_is_true(node->json);
}

/* Takes 1.0 for 1, as long as a real is too small to have been rounded to a whole number. */
bool carc_node_whole(const carc_request *request, const carc_node *node, int64_t *number)
{
    if (!node || !json_is_number(node->json))
        return false;
    const char *text = request->source.plain.data + node->offset;
    double real = json_number_value(node->json);
    char *end;

    errno = 0;
    *number = strtoll(text, &end, 10);
    if (end - text == node->end - node->offset)
        return errno == 0;
    if (fabs(real) >= 0x1p53 || real > floor(real))
        return false;
    *number = (int64_t)real;
    return true;
}

int carc_given_int(carc_request *request, const char *key, int otherwise, int least, int most)
{
    const carc_node *node = carc_given(request->top, key);
    int64_t number;

    if (carc_node_whole(request, node, &number) && number >= least && number <= most)
        return (int)number;
    if (node)
        carc_refuse(request, "bad-request", "\"%s\" must be a whole number from %d to %d", key,
                    least, most);
    return otherwise;
}

bool carc_node_cell(const carc_request *request, const carc_node *node, carc_cell *cell)
{
    int64_t x;
    int64_t y;

    if (!node || json_array_size(node->json) != 2 || !carc_node_whole(request, node->first, &x) ||
        !carc_node_whole(request, node->first->next, &y))
        return false;
    *cell = (carc_cell){(int)x, (int)y};
    return cell->x == x && cell->y == y;
}

bool carc_given_seed(const carc_request *request, uint64_t *seed)
{
    const carc_node *node = carc_given(request->top, "seed");
    const char *text = carc_given_text(request, "seed");
    int64_t number;
    char *end;

    if (carc_node_whole(request, node, &number)) {
        *seed = (uint64_t)number;
        return true;
    }
    if (!node)
        return true;
    const char *digits = text ? text : request->source.plain.data + node->offset;
    size_t length = text ? strlen(text) : (size_t)(node->end - node->offset);
    if (!isdigit((unsigned char)digits[*digits == '-']))
        return false;
    errno = 0;
    *seed = *digits == '-' ? (uint64_t)strtoll(digits, &end, 10) : strtoull(digits, &end, 10);
    return errno == 0 && end == digits + length;
}

void carc_add_node(const carc_request *request, const carc_node *node, carc_text *out)
{
    carc_add_compact(out, request->source.plain.data + node->offset,
                     (size_t)(node->end - node->offset));
}
