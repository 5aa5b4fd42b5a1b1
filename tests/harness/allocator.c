#include "harness/allocator.h"

#include "harness/test.h"

static int asked, live, failing = -1;

static void *allocate(void *user, size_t bytes)
{
    (void)user;
    if (asked++ == failing)
        return NULL;
    live++;
    void *block = malloc(bytes);
    REQUIRE(block);
    return memset(block, 0xa5, bytes);
}

static void release(void *user, void *block)
{
    (void)user;
    REQUIRE(block);
    live--;
    free(block);
}

const carc_allocator test_allocator = {sizeof(carc_allocator), allocate, release, NULL};

bool an_allocation_failed(void)
{
    return failing >= 0 && asked > failing;
}

int allocations_so_far(void)
{
    return asked;
}

bool or_no_memory(bool succeeded, const carc_report *reported)
{
    REQUIRE(succeeded || carc_report_severity(reported) == CARC_SEVERITY_SYSTEM);
    return succeeded;
}

int fail_each_allocation(bool (*work)(const carc_allocator *allocator))
{
    int before = live;

    for (failing = 0;; failing++) {
        asked = 0;
        bool succeeded = work(&test_allocator);
        ck_assert_msg(live == before && succeeded != an_allocation_failed(),
                      "allocation %d: %d blocks leaked, success %d", failing, live - before,
                      succeeded);
        if (succeeded)
            break;
    }
    failing = -1;
    return asked;
}
