#include <carc/base.h>

const char *carc_version(void)
{
    return CARC_VERSION;
}
