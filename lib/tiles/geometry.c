#include "tiles/geometry.h"

const char *const carc_port_names[] = {"NNW", "N",   "NNE", "ENE", "E",   "ESE", "SSE",
                                       "S",   "SSW", "WSW", "W",   "WNW", NULL};
const char *const carc_type_names[] = {"road",      "city",   "field", "river",
                                       "monastery", "garden", NULL};
const char *const carc_ends_names[] = {"crossroads", "city", "monastery", NULL};

const char *carc_port_name(carc_port port)
{
    return (unsigned)port < CARC_PORTS ? carc_port_names[port] : NULL;
}

const char *carc_type_name(carc_type type)
{
    return type > CARC_NO_TYPE && (int)type < CARC_TYPES ? carc_type_names[type - 1] : NULL;
}

bool carc_ports_cross(unsigned a, unsigned b)
{
    int runs = 0;
    int previous = CARC_NONE;

    for (unsigned ports = a | b; ports; ports &= ports - 1) {
        int owner = (int)(a >> carc_first_port(ports) & 1);
        runs += owner != previous;
        previous = owner;
    }
    return runs >= 4;
}
