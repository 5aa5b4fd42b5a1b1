#include "expansions/builtin.h"

extern const carc_expansion carc_abbot, carc_inns_cathedrals, carc_princess_dragon, carc_river,
    carc_robbers_son, carc_traders_builders;

const carc_expansion *const carc_builtin_expansions[] = {
    &carc_abbot,
    &carc_inns_cathedrals,
    &carc_princess_dragon,
    &carc_river,
#ifndef CARC_WITHOUT_ROBBERS_SON
    &carc_robbers_son,
#endif
    &carc_traders_builders,
    NULL,
};
