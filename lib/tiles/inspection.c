#include "tiles/inspection.h"

#include "support/names.h"

const carc_node *carc_node_of_port(const carc_inspection *tile, int port)
{
    const carc_node *item = carc_member(tile->nodes[tile->owner[port]], "at")->first;

    while (!carc_same_word(json_string_value(item->json), carc_port_names[port]))
        item = item->next;
    return item;
}

const char *carc_fields_hint(carc_inspection *tile, const char *advice)
{
    carc_source *source = tile->source;
    carc_text text = {.allocator = source->arena.allocator};

    carc_text_printf(&text, "%s; the fields would be: ", advice);
    for (int i = 0; i < tile->expected.count; i++) {
        carc_text_add(&text, i ? ", " : "");
        carc_write_planned_field(&text, &tile->data->public, &tile->expected, i);
    }
    snprintf(tile->hint, sizeof tile->hint, "%s", carc_text_data(&text));
    source->no_memory |= text.failed;
    carc_text_release(&text);
    return tile->hint;
}
