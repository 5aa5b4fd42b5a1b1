#include "expansions/builtin.h"

extern const carc_expansion carc_robbers_son;

const carc_expansion *const carc_builtin_expansions[] = {
    &carc_robbers_son,
    NULL,
};
