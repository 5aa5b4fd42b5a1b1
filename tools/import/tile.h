/* One <tile> element as one of our tiles. */
#ifndef TOOLS_IMPORT_TILE_H
#define TOOLS_IMPORT_TILE_H

#include "import.h"
#include "xml.h"

typedef struct converter {
    const importer *importer;
    carc_rules *all_rules; /* to ask which marks some rule reads */
    json_t *warned;        /* the kinds of thing that have had their warning */
} converter;

/* The tile as JSON that the validator accepts, or NULL after saying why our format cannot hold it.
 */
json_t *convert_tile(converter *self, const xml_element *element, const char *id);

/* Warns, once for each `name`, that something has no place in our format. */
void warn_dropped(converter *self, const xml_element *element, const char *name);

#endif
