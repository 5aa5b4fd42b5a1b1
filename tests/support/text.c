/* Numbers in text. */
#include "support/text.h"
#include "harness/test.h"

static const char *decimal(double number, int places)
{
    carc_text_clear(out);
    carc_text_decimal(out, number, places);
    return carc_text_data(out);
}

TEST(a_decimal_is_rounded_to_its_places_and_has_no_needless_zero_or_sign)
{
    ck_assert_str_eq(decimal(0.05, 2), "0.05");
    ck_assert_str_eq(decimal(-1.236, 2), "-1.24");
    ck_assert_str_eq(decimal(2.5, 4), "2.5");
    ck_assert_str_eq(decimal(0.999, 2), "1");
    ck_assert_str_eq(decimal(-0.004, 2), "0");
}
