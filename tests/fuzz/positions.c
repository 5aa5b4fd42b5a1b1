/* The text between each value's offsets must parse, by itself, to the value that jansson gave. */
#include "fuzz/fuzz.h"
#include "support/json.h"

static void check_node(const carc_source *source, const carc_node *node)
{
    json_t *alone =
        json_loadb(source->plain.data + node->offset, (size_t)(node->end - node->offset),
                   JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    size_t children = 0;

    MUST(json_equal(alone, node->json));
    json_decref(alone);
    for (const carc_node *child = node->first; child; child = child->next, children++)
        check_node(source, child);
    MUST(children == json_array_size(node->json) + json_object_size(node->json));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    carc_report *report = carc_report_new(NULL);
    carc_source source = carc_source_begin(&(carc_allocator){0}, "fuzz", report);
    const carc_node *top = carc_json_parse(&source, bytes, length);

    if (top)
        check_node(&source, top);
    fuzz_check_report(report, carc_source_end(&source));
    return 0;
}
