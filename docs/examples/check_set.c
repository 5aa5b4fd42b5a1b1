/* Prints the problems of the tile set named on the command line. */
#include <carc/carc.h>
#include <stdio.h>

static bool check(const carc_catalog *catalog, const char *path)
{
    carc_report *report = carc_report_new(NULL);
    carc_tileset *set = carc_tileset_load(catalog, path, report);
    const carc_diagnostic *problem;

    for (int i = 0; (problem = carc_report_get(report, i)); i++)
        printf("%d:%d: %s [%s]\n", problem->line, problem->column, problem->message, problem->code);
    bool valid = set != NULL;
    carc_tileset_free(set);
    carc_report_free(report);
    return valid;
}

int main(int argc, char **argv)
{
    carc_catalog *catalog = carc_catalog_new(NULL);
    bool valid = catalog && argc == 2 && check(catalog, argv[1]);

    carc_catalog_free(catalog);
    return !valid;
}
