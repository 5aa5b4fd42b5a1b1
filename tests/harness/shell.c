/* The scratch folder, and commands that run in a shell. */
#include "harness/fixture.h"

#include <sys/wait.h>
#include <unistd.h>

static char *scratch_folder;
static json_t *kept_json;

void clear_shell(void)
{
    if (scratch_folder)
        ck_assert_int_eq(system("rm -rf \"$SCRATCH\""), 0);
    scratch_folder = NULL;
    json_decref(kept_json);
    kept_json = NULL;
}

const char *scratch(const char *name)
{
    if (!scratch_folder) {
        scratch_folder =
            mkdtemp(format("%s/carc-test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp"));
        REQUIRE(scratch_folder && setenv("SCRATCH", scratch_folder, 1) == 0);
    }
    return format("%s/%s", scratch_folder, name);
}

const char *scratch_file(const char *name, const char *contents)
{
    FILE *file = fopen(scratch(name), "w");

    REQUIRE(file && fputs(contents, file) >= 0 && fclose(file) == 0);
    return scratch(name);
}

outcome shell(const char *command)
{
    int status =
        system(format("(%s\n) </dev/null >'%s' 2>'%s'", command, scratch(".out"), scratch(".err")));

    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, slurp(scratch(".out")),
                     slurp(scratch(".err"))};
}

json_t *shell_json(const char *command)
{
    outcome result = shell(command);
    json_t *json = json_loads(result.out, 0, NULL);

    ck_assert_msg(result.status == 0 && json, "%s: exit %d, %.900s%.900s", command, result.status,
                  result.out, result.err);
    if (!kept_json)
        kept_json = json_array();
    json_array_append_new(kept_json, json);
    return json;
}
