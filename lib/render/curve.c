#include "render/curve.h"

carc_point carc_point_toward(carc_point from, carc_point to)
{
    double length = carc_point_distance(from, to);

    return carc_point_step((carc_point){0}, carc_point_minus(to, from),
                           length > 0 ? 1 / length : 0);
}

carc_point carc_point_turn(carc_point point, int turns)
{
    for (int i = 0; i < (turns & 3); i++)
        point = (carc_point){CARC_TILE_SIZE - point.y, point.x};
    return point;
}

carc_point carc_rim_point(double stop)
{
    int side = (int)(stop / 2);

    return carc_point_turn((carc_point){(stop / 2 - side) * CARC_TILE_SIZE, 0}, side);
}

carc_point carc_side_point(int side, double depth)
{
    return carc_point_turn((carc_point){CARC_CENTRE.x, depth}, side);
}

carc_curve carc_curve_make(carc_point from, carc_point leave, carc_point arrive, carc_point to)
{
    carc_curve curve = {.control = {from, leave, arrive, to}};

    for (int i = 0; i <= CARC_CURVE_STEPS; i++)
        curve.steps[i] = carc_curve_at(&curve, (double)i / CARC_CURVE_STEPS);
    return curve;
}

carc_curve carc_curve_line(carc_point from, carc_point to)
{
    carc_point span = carc_point_minus(to, from);

    return carc_curve_make(from, carc_point_step(from, span, 1.0 / 3),
                           carc_point_step(from, span, 2.0 / 3), to);
}

carc_point carc_curve_at(const carc_curve *curve, double t)
{
    double rest = 1 - t;
    double weights[] = {rest * rest * rest, 3 * rest * rest * t, 3 * rest * t * t, t * t * t};
    carc_point point = {0};

    for (int i = 0; i < 4; i++)
        point = carc_point_step(point, curve->control[i], weights[i]);
    return point;
}

carc_point carc_curve_heading(const carc_curve *curve, double t)
{
    return carc_point_toward(carc_curve_at(curve, t - 0.001), carc_curve_at(curve, t + 0.001));
}

static double dot(carc_point a, carc_point b)
{
    return a.x * b.x + a.y * b.y;
}

double carc_curve_distance(const carc_curve *curve, carc_point point)
{
    double least = INFINITY;

    for (int i = 0; i < CARC_CURVE_STEPS; i++) {
        carc_point span = carc_point_minus(curve->steps[i + 1], curve->steps[i]);
        carc_point offset = carc_point_minus(point, curve->steps[i]);
        double along = dot(offset, span), whole = dot(span, span);

        if (along > 0)
            offset = carc_point_step(offset, span, along < whole ? -along / whole : -1);
        if (dot(offset, offset) < least)
            least = dot(offset, offset);
    }
    return sqrt(least);
}
