/* Reading a whole file, and replacing one atomically. */
#include "support/bounds.h"
#include "support/report.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BYTES = 65536, TEMPORARY_NAMES = 1000 };

static bool fail(carc_report *report, const char *path, bool writing, int error)
{
    char cause[120] = "it is a folder, not a file";
    char message[160];

    if (error != EISDIR && strerror_r(error, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "system error %d", error);
    snprintf(message, sizeof message, "cannot %s the file: %s", writing ? "write" : "read", cause);
    carc_report_add(report, &(carc_diagnostic){.severity = CARC_SEVERITY_SYSTEM,
                                               .code = writing ? "cannot-write" : "cannot-read",
                                               .message = message,
                                               .file = path});
    return false;
}

/* Returns 0 or an errno value, as do the helpers below. */
static int read_all(carc_text *text, int file)
{
    size_t stop = text->length + CARC_MAX_FILE_BYTES;
    char *end;

    while (text->length <= stop && (end = carc_text_reserve(text, READ_BYTES))) {
        ssize_t got = read(file, end, READ_BYTES);
        if (got == 0 || (got < 0 && errno != EINTR))
            return got ? errno : 0;
        if (got > 0) {
            end[got] = '\0';
            text->length += (size_t)got;
        }
    }
    return 0;
}

bool carc_text_load(carc_text *text, const char *path, carc_report *report)
{
    int file = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    int error = file < 0 ? errno : read_all(text, file);

    if (path && file >= 0)
        close(file);
    if (text->failed)
        carc_report_no_memory(report);
    return error ? fail(report, path ? path : "-", false, error) : !text->failed;
}

static int write_and_close(const carc_text *text, int file, bool durable)
{
    int error = 0;

    for (size_t done = 0; done < text->length && !error;) {
        ssize_t wrote = write(file, text->data + done, text->length - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            error = errno;
    }
    if (!error && durable && fsync(file) != 0)
        error = errno;
    return close(file) != 0 && !error ? errno : error;
}

/* Writes a new file beside `path` and renames it over the `old` one, whose permissions it takes. */
static int replace(const carc_text *text, const char *path, const struct stat *old)
{
    const char *slash = strrchr(path, '/');
    char temporary[PATH_MAX];
    int file = -1;

    for (int attempt = 0; file < 0; attempt++) {
        if (snprintf(temporary, sizeof temporary, "%.*s.carc-%ld-%d.tmp",
                     slash ? (int)(slash - path + 1) : 0, path, (long)getpid(),
                     attempt) >= (int)sizeof temporary)
            return ENAMETOOLONG;
        file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
        if (file < 0 && (errno != EEXIST || attempt == TEMPORARY_NAMES))
            return errno;
    }
    if (old)
        (void)fchmod(file, old->st_mode & 0777);
    int error = write_and_close(text, file, true);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

static int save(const carc_text *text, const char *path)
{
    char target[PATH_MAX];
    struct stat old;

    if (stat(path, &old) != 0)
        return replace(text, path, NULL);
    if (S_ISREG(old.st_mode)) {
        if (access(path, W_OK) != 0)
            return errno;
        /* A symbolic link stays one: what it points to is replaced. */
        return replace(text, realpath(path, target) ? target : path, &old);
    }
    /* A device or a pipe has no old contents to protect, and must not be renamed over. */
    int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : write_and_close(text, file, false);
}

bool carc_text_save(const carc_text *text, const char *path, carc_report *report)
{
    if (text->failed) {
        carc_report_no_memory(report);
        return false;
    }
    int error = save(text, path);
    return error ? fail(report, path, true, error) : true;
}
