/* The only place that loads code. */
#include "tool.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>

const cli_option plugin_options[] = {
    {"plugin", "FILE.so", "load an expansion, and run its code; may be repeated", 0}, {0}};

bool load_plugin(tool *self, const char *path)
{
    char file[PATH_MAX];

    /* Without a slash, dlopen would search the system's folders rather than this one. */
    snprintf(file, sizeof file, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *object = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    const carc_expansion *expansion = object ? dlsym(object, "carc_plugin") : NULL;
    if (expansion && carc_catalog_add(self->catalog, expansion, self->report))
        return true;
    fputs("carc: cannot use the plug-in ", stderr);
    cli_print(stderr, path, 0);
    fputs(expansion ? "" : ": ", stderr);
    cli_print(stderr,
              expansion ? ""
              : object  ? "it does not define `const carc_expansion carc_plugin`"
                        : dlerror(),
              0);
    fputc('\n', stderr);
    return false;
}
