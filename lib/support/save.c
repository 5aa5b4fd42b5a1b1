/* Files on a POSIX system. A new file is written beside the old one, synced and renamed over it.
 * The functions that return an int give 0 or an errno value. */
#include "support/file.h"

#if !defined(_WIN32) && !defined(__wasm__)
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

enum { MOST_LINKS = 40, TEMPORARY_NAMES = 1000 };

int carc_open_for_reading(const char *path)
{
    return open(path, O_RDONLY | O_CLOEXEC);
}

static int write_all(int file, const carc_text *text)
{
    for (size_t done = 0; done < text->length;) {
        ssize_t wrote = write(file, text->data + done, text->length - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* How much of `path` precedes its last name. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash - path) + 1 : 0;
}

/* Gives `file` the access list of `path`, or none if that has none. With a list, a mode's bits for
 * the group only limit the list, so copied without it they would let the whole group in. */
static bool copy_access_list(int file, const char *path)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    char list[4096];
    ssize_t length = getxattr(path, name, list, sizeof list);

    if (length >= 0)
        return fsetxattr(file, name, list, (size_t)length, 0) == 0;
    if (errno != ENODATA)
        return errno == ENOTSUP;
    return fremovexattr(file, name) == 0 || errno == ENODATA;
#else
    (void)file;
    (void)path;
    return true;
#endif
}

/* Keeps the owner, group and access list as far as we may. Failing that, the group gets no more
 * rights than anyone has. */
static void copy_rights(int file, const char *path, const struct stat *old)
{
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    mode_t kept =
        same_group && copy_access_list(file, path) ? 07777 : 0707 | (old->st_mode & 07) << 3;

    (void)fchmod(file, old->st_mode & kept); /* some file systems have no modes */
}

/* `old` describes the file at `path`, which is no link, or is NULL if there is none. */
static int replace(const carc_text *text, const char *path, const struct stat *old)
{
    char temporary[PATH_MAX + 40];
    int file = -1;

    for (int attempt = 0; file < 0; attempt++) {
        snprintf(temporary, sizeof temporary, "%.*s.carc-%ld-%d.tmp", folder_length(path), path,
                 (long)getpid(), attempt);
        file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
        if (file < 0 && (errno != EEXIST || attempt == TEMPORARY_NAMES))
            return errno;
    }
    int error = write_all(file, text);
    if (old)
        copy_rights(file, path, old);
    if (!error && (fsync(file) != 0 || rename(temporary, path) != 0))
        error = errno;
    close(file);
    if (error) {
        unlink(temporary);
        return error;
    }
    /* Some systems cannot sync a folder, and by now the change is made. */
    temporary[folder_length(path) + 1] = '\0';
    if ((file = open(temporary, O_RDONLY | O_CLOEXEC)) >= 0) {
        (void)fsync(file);
        close(file);
    }
    return 0;
}

/* The descriptor that `path` names, as /dev/fd/1 does, or -1. */
static int descriptor_named(const char *path)
{
    const char *name = path + folder_length(path);
    size_t digits = strspn(name, "0123456789");
    bool ours = strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/self/fd/", 14) == 0;

    return ours && digits > 0 && digits < 10 && !name[digits] ? (int)strtol(name, NULL, 10) : -1;
}

/* One by one, since the last link may dangle and any may lead to a descriptor. */
static int follow_links(const char *path, char reached[PATH_MAX])
{
    char target[PATH_MAX];
    ssize_t length;

    if (snprintf(reached, PATH_MAX, "%s", path) >= PATH_MAX)
        return ENAMETOOLONG;
    for (int links = 0;
         descriptor_named(reached) < 0 && (length = readlink(reached, target, sizeof target)) > 0;
         links++) {
        int start = *target == '/' ? 0 : folder_length(reached);
        if (links == MOST_LINKS || start + length >= PATH_MAX)
            return links == MOST_LINKS ? ELOOP : ENAMETOOLONG;
        memcpy(reached + start, target, (size_t)length);
        reached[start + length] = '\0';
    }
    return 0;
}

/* A device or a pipe has no old contents to protect, and must not be renamed over. */
static int write_through(const carc_text *text, const char *path)
{
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);

    if (file < 0)
        return errno;
    int error = write_all(file, text);
    return close(file) != 0 && !error ? errno : error;
}

int carc_save_file(const carc_text *text, const char *path)
{
    char reached[PATH_MAX];
    struct stat old;
    sigset_t all;
    sigset_t before;
    /* This leaves it to the system to refuse a link that is not ours to follow. */
    bool exists = stat(path, &old) == 0;
    int error = exists || errno == ENOENT ? follow_links(path, reached) : errno;

    if (error)
        return error;
    if (descriptor_named(reached) >= 0)
        return write_all(descriptor_named(reached), text);
    if (exists && !S_ISREG(old.st_mode))
        return write_through(text, path);
    if (exists && access(reached, W_OK) != 0)
        return errno;
    /* Signals wait, so that none leaves the temporary file behind. */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    error = replace(text, reached, exists ? &old : NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}
#endif
