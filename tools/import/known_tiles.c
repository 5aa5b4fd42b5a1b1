/* JCloisterZone's names for our tiles. */
#include "import.h"

#include <string.h>

/* clang-format off */
const known_tile known_tiles[] = {
    {"BA/LR", "base", "A", NULL}, {"BA/L", "base", "B", NULL}, {"BA/Cccc+", "base", "C", NULL},
    {"BA/RCr", "base", "D", NULL}, {"BA/C", "base", "E", NULL}, {"BA/CFc+", "base", "F", NULL},
    {"BA/CFc.1", "base", "G", NULL}, {"BA/CFC.2", "base", "H", NULL},
    {"BA/CC.2", "base", "I", NULL}, {"BA/CRr", "base", "J", NULL}, {"BA/RrC", "base", "K", NULL},
    {"BA/CRRR", "base", "L", NULL}, {"BA/Cc+", "base", "M", NULL}, {"BA/Cc.1", "base", "N", NULL},
    {"BA/CcRr+", "base", "O", NULL}, {"BA/CcRr", "base", "P", NULL}, {"BA/Ccc+", "base", "Q", NULL},
    {"BA/Ccc", "base", "R", NULL}, {"BA/CccR+", "base", "S", NULL}, {"BA/CccR", "base", "T", NULL},
    {"BA/RFr", "base", "U", NULL}, {"BA/Rr", "base", "V", NULL}, {"BA/RRR", "base", "W", NULL},
    {"BA/RRRR", "base", "X", NULL}, {"BA/CG", "base", "Eg", "E"}, {"BA/CFCG", "base", "Hg", "H"},
    {"BA/CCG", "base", "Ig", "I"}, {"BA/Cc+G", "base", "Mg", "M"}, {"BA/CcG", "base", "Ng", "N"},
    {"BA/CccG", "base", "Rg", "R"}, {"BA/RFrG", "base", "Ug", "U"}, {"BA/RrG", "base", "Vg", "V"},
    {"robbers-son/frrr.g", "robbers-son", "RS1", NULL},
    {"robbers-son/crrc", "robbers-son", "RS2", NULL},
    {"robbers-son/frrr.m", "robbers-son", "RS3", NULL},
    {"robbers-son/crrr.2", "robbers-son", "RS4", NULL},
    {"robbers-son/crrr", "robbers-son", "RS5", NULL},
    {"robbers-son/rfrf.m", "robbers-son", "RS6", NULL},
    {"robbers-son/rfff.i", "robbers-son", "RS7", NULL},
    {"robbers-son/rrrr.w", "robbers-son", "RS8", NULL},
    {"IC/Cccc.c", "inns-cathedrals", "IC1", NULL}, {"IC/LRFR", "inns-cathedrals", "IC2", NULL},
    {"IC/CCCC", "inns-cathedrals", "IC3", NULL}, {"IC/CCC", "inns-cathedrals", "IC4", NULL},
    {"IC/CRCR", "inns-cathedrals", "IC5", NULL}, {"IC/CCc+", "inns-cathedrals", "IC6", NULL},
    {"IC/C!", "inns-cathedrals", "IC7", NULL}, {"IC/CFR", "inns-cathedrals", "IC8", NULL},
    {"IC/CcR", "inns-cathedrals", "IC9", NULL}, {"IC/CRcR+", "inns-cathedrals", "IC10", NULL},
    {"IC/RCc.i", "inns-cathedrals", "IC11", NULL}, {"IC/RrC.i", "inns-cathedrals", "IC12", NULL},
    {"IC/CcRr+.i", "inns-cathedrals", "IC13", NULL}, {"IC/RRR.i", "inns-cathedrals", "IC14", NULL},
    {"IC/RFr.i", "inns-cathedrals", "IC15", NULL}, {"IC/Rr.i", "inns-cathedrals", "IC16", NULL},
    {"IC/RrRr", "inns-cathedrals", "IC17", NULL}, {"RI/s", "river", "RV1", NULL},
    {"RI.1/CICI", "river", "RV2", NULL}, {"RI.1/CIRI", "river", "RV3", NULL},
    {"RI.1/LIRI", "river", "RV4", NULL}, {"RI.1/RIrI", "river", "RV5", NULL},
    {"RI.1/IFI", "river", "RV6", NULL}, {"RI.1/CcII", "river", "RV7", NULL},
    {"RI.1/RrII", "river", "RV8", NULL}, {"RI.1/II", "river", "RV9", NULL},
    {"RI.1/I.e", "river", "RV10", NULL}, {"TB/Cc.g", "traders-builders", "TB1", NULL},
    {"TB/Cc.w", "traders-builders", "TB2", NULL}, {"TB/CCc.c", "traders-builders", "TB3", NULL},
    {"TB/CCc.w", "traders-builders", "TB4", NULL}, {"TB/Ccc.g", "traders-builders", "TB5", NULL},
    {"TB/CcCC.c", "traders-builders", "TB6", NULL}, {"TB/CcRR!.c", "traders-builders", "TB7", NULL},
    {"TB/CcRR.w", "traders-builders", "TB8", NULL}, {"TB/CcRC.c", "traders-builders", "TB9", NULL},
    {"TB/CcRC.g", "traders-builders", "TB10", NULL}, {"TB/CcR.c", "traders-builders", "TB11", NULL},
    {"TB/CcR!.w", "traders-builders", "TB12", NULL},
    {"TB/CccR.w", "traders-builders", "TB13", NULL},
    {"TB/CcCc.w", "traders-builders", "TB14", NULL}, {"TB/CFc.w", "traders-builders", "TB15", NULL},
    {"TB/CR", "traders-builders", "TB16", NULL}, {"TB/CRc.g", "traders-builders", "TB17", NULL},
    {"TB/CRc.w", "traders-builders", "TB18", NULL}, {"TB/CRcR.w", "traders-builders", "TB19", NULL},
    {"TB/LRRR", "traders-builders", "TB20", NULL}, {"TB/RCc.g", "traders-builders", "TB21", NULL},
    {"TB/RCc!.g", "traders-builders", "TB22", NULL}, {"TB/RRC", "traders-builders", "TB23", NULL},
    {"TB/RRrr", "traders-builders", "TB24", NULL}, {"DG/F.v", "princess-dragon", "PD1", NULL},
    {"DG/RrRr.g", "princess-dragon", "PD2", NULL}, {"DG/R.v", "princess-dragon", "PD3", NULL},
    {"DG/C.d", "princess-dragon", "PD4", NULL}, {"DG/C.v", "princess-dragon", "PD5", NULL},
    {"DG/LRRR.d", "princess-dragon", "PD6", NULL}, {"DG/RRR.d", "princess-dragon", "PD7", NULL},
    {"DG/RRR.g", "princess-dragon", "PD8", NULL}, {"DG/CRRR.p", "princess-dragon", "PD9", NULL},
    {"DG/CCc+.p", "princess-dragon", "PD10", NULL}, {"DG/Ccc.p", "princess-dragon", "PD11", NULL},
    {"DG/Ccc+.g", "princess-dragon", "PD12", NULL}, {"DG/LCcc.d", "princess-dragon", "PD13", NULL},
    {"DG/Rr.d", "princess-dragon", "PD14", NULL}, {"DG/Rr.v", "princess-dragon", "PD15", NULL},
    {"DG/RFr.d", "princess-dragon", "PD16", NULL}, {"DG/RFr.v", "princess-dragon", "PD17", NULL},
    {"DG/Cc!.p", "princess-dragon", "PD18", NULL}, {"DG/Cc.d", "princess-dragon", "PD19", NULL},
    {"DG/Cc.p", "princess-dragon", "PD20", NULL}, {"DG/CC.v", "princess-dragon", "PD21", NULL},
    {"DG/CFc+.d", "princess-dragon", "PD22", NULL}, {"DG/CcRr.p", "princess-dragon", "PD23", NULL},
    {"DG/CcRr.g", "princess-dragon", "PD24", NULL}, {"DG/CRcr.d", "princess-dragon", "PD25", NULL},
    {"DG/RrC.d", "princess-dragon", "PD26", NULL}, {"DG/RrC.g", "princess-dragon", "PD27", NULL},
    {"DG/CRr.d", "princess-dragon", "PD28", NULL}, {"DG/CRr.g", "princess-dragon", "PD29", NULL},
    {"IC/CCCCG", "inns-cathedrals", "IC3g", "IC3"},
    {"IC/RFr.iG", "inns-cathedrals", "IC15g", "IC15"}, {"RI.1/IIG", "river", "RV9g", "RV9"},
    {"TB/CcRR.wG", "traders-builders", "TB8g", "TB8"},
    {"TB/CcR.cG", "traders-builders", "TB11g", "TB11"},
    {"DG/C.dG", "princess-dragon", "PD4g", "PD4"}, {"DG/Cc.pG", "princess-dragon", "PD20g", "PD20"},
    {NULL, NULL, NULL, NULL}};
/* clang-format on */

const known_tile *find_known_tile(const char *jcz_id)
{
    for (const known_tile *tile = known_tiles; tile->jcz_id; tile++)
        if (strcmp(tile->jcz_id, jcz_id) == 0)
            return tile;
    return NULL;
}

json_t *builtin_set_json(const importer *self, const char *name)
{
    carc_tileset *set = carc_tileset_builtin(self->catalog, name, NULL);
    carc_text *text = cli_need(carc_text_new(NULL));
    json_t *json =
        set && carc_tileset_write(set, text) ? json_loads(carc_text_data(text), 0, NULL) : NULL;

    carc_text_free(text);
    carc_tileset_free(set);
    return json;
}

json_t *find_tile_json(const json_t *set, const char *id)
{
    const json_t *tiles = json_object_get(set, "tiles");

    for (size_t i = 0; i < json_array_size(tiles); i++)
        if (strcmp(json_string_value(json_object_get(json_array_get(tiles, i), "id")), id) == 0)
            return json_array_get(tiles, i);
    return NULL;
}

json_t *known_tile_json(const json_t *set, const known_tile *known)
{
    json_t *tile =
        json_deep_copy(find_tile_json(set, known->plain_id ? known->plain_id : known->id));

    if (known->plain_id)
        json_array_append_new(json_object_get(tile, "segments"),
                              json_pack("{ss}", "type", "garden"));
    json_object_set_new(tile, "id", json_string(known->id));
    return tile;
}
