#include "fuzz/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    return fuzz_import(import_tiles, bytes, length);
}
