/* A position that loads must play on and finish, and be written as one that is the same. */
#include "fuzz/fuzz.h"

enum { MOST_MOVES = 60 };

static void check_written(const carc_game *game)
{
    carc_text *text = carc_text_new(NULL);

    if (!carc_game_over(game) && carc_game_write_position(game, text, NULL)) {
        carc_record *again = carc_record_parse(fuzz_catalog(), NULL, carc_text_data(text),
                                               carc_text_length(text), NULL);
        MUST(again &&
             carc_game_legal(carc_record_game(again), NULL, 0) == carc_game_legal(game, NULL, 0));
        carc_record_free(again);
    }
    carc_text_free(text);
}

static void play_on(const carc_game *start, uint64_t seed)
{
    carc_game *game = carc_game_clone(start);
    carc_random random = carc_random_seed(seed, 0);

    for (int i = 0; i < MOST_MOVES && !carc_game_over(game); i++)
        MUST(!carc_game_play(game, carc_game_random_move(game, &random)));
    carc_game_finish(game);
    carc_game_free(game);
}

/* Changes one value or drops one item, so that most inputs stay JSON and reach the position's
 * checks. Words come from elsewhere in the same text. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);

static size_t find(const uint8_t *bytes, size_t length, size_t from, const char *any)
{
    while (from < length && !(bytes[from] && strchr(any, bytes[from])))
        from++;
    return from;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed)
{
    carc_random random = carc_random_seed(seed, 0);
    int how = carc_random_below(&random, 4);
    size_t at = (size_t)carc_random_below(&random, (int)length);

    if (how == 0 && (at = find(bytes, length, at, "0123456789")) < length) {
        bytes[at] = (uint8_t)('0' + carc_random_below(&random, 10));
        return length;
    }
    size_t line = find(bytes, length, at, "\n");
    size_t end = find(bytes, length, line + 1, "\n");
    if (how == 1 && end < length) {
        memmove(bytes + line, bytes + end, length - end);
        return length - (end - line);
    }
    size_t value = find(bytes, length, at, ":");
    size_t value_end = find(bytes, length, value, "}\n");
    size_t other = find(bytes, length, (size_t)carc_random_below(&random, (int)length), ":");
    size_t size = find(bytes, length, other, "}\n") - other;
    uint8_t copy[100];
    if (how != 2 || size > sizeof copy || length + size > capacity)
        return LLVMFuzzerMutate(bytes, length, capacity);
    memcpy(copy, bytes + other, size);
    memmove(bytes + value + size, bytes + value_end, length - value_end);
    memcpy(bytes + value, copy, size);
    return length + size - (value_end - value);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    carc_report *report = carc_report_new(NULL);
    carc_record *record = carc_record_parse(fuzz_catalog(), "fuzz", bytes, length, report);

    fuzz_check_report(report, record);
    if (record) {
        check_written(carc_record_start(record));
        play_on(carc_record_start(record), length);
    }
    carc_record_free(record);
    return 0;
}
