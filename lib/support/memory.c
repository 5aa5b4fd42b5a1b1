#include "support/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 16384 };

struct carc_chunk {
    struct carc_chunk *older;
    alignas(max_align_t) char bytes[];
};

carc_allocator carc_allocator_or_default(const carc_allocator *given)
{
    carc_allocator allocator = {0};

    if (given && given->allocate && given->release)
        allocator =
            (carc_allocator){sizeof allocator, given->allocate, given->release, given->user};
    return allocator;
}

void *carc_allocate(const carc_allocator *allocator, size_t bytes)
{
    if (bytes == 0)
        bytes = 1;
    if (!allocator->allocate)
        return calloc(1, bytes);
    void *block = allocator->allocate(allocator->user, bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

void carc_release(const carc_allocator *allocator, void *block)
{
    if (!allocator->release)
        free(block);
    else if (block)
        allocator->release(allocator->user, block);
}

void *carc_grow(const carc_allocator *allocator, void *block, size_t used, size_t bytes)
{
    void *larger = carc_allocate(allocator, bytes);

    if (larger && block) {
        memcpy(larger, block, used);
        carc_release(allocator, block);
    }
    return larger;
}

bool carc_make_room(const carc_allocator *allocator, uint64_t **moves, int position, int *capacity)
{
    if (position < *capacity)
        return true;
    int larger = *capacity * 2 + 256;
    uint64_t *grown = carc_grow(allocator, *moves, (size_t)*capacity * sizeof *grown,
                                (size_t)larger * sizeof *grown);
    if (grown) {
        *moves = grown;
        *capacity = larger;
    }
    return grown != NULL;
}

void *carc_arena_array(carc_arena *arena, int count, size_t each)
{
    size_t bytes = ((size_t)count * each + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);

    if (!arena->chunks || bytes > arena->room) {
        size_t room = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
        struct carc_chunk *chunk = carc_allocate(&arena->allocator, sizeof *chunk + room);
        if (!chunk) {
            arena->failed = true;
            return NULL;
        }
        chunk->older = arena->chunks;
        arena->chunks = chunk;
        arena->room = room;
    }
    arena->room -= bytes;
    return arena->chunks->bytes + arena->room;
}

char *carc_arena_string(carc_arena *arena, const char *string, size_t length)
{
    char *copy = carc_arena_array(arena, 1, length + 1);

    return copy ? memcpy(copy, string, length) : NULL;
}

void carc_arena_release(carc_arena *arena)
{
    carc_arena old = *arena;

    *arena = (carc_arena){.allocator = old.allocator};
    while (old.chunks) {
        struct carc_chunk *older = old.chunks->older;
        carc_release(&old.allocator, old.chunks);
        old.chunks = older;
    }
}

bool carc_copy_def(void *ours, size_t size, const void *theirs)
{
    size_t given = 0;

    memset(ours, 0, size);
    if (!theirs)
        return true;
    memcpy(&given, theirs, sizeof given);
    memcpy(ours, theirs, given < size ? given : size);
    for (size_t i = size; i < given; i++)
        if (((const char *)theirs)[i])
            return false;
    return given >= sizeof given;
}
