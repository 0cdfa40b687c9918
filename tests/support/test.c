#include "tests/support/test.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

enum { OPEN_FOLDERS_MAX = 16 };

typedef struct Deferred {
    bool (*release)(void *thing);
    void *thing;
    struct Deferred *older;
} Deferred;

/* Global, because a failed assertion jumps out of the test and past its variables. */
static Deferred *newest;
static char *folder;

static void clean_up_at_exit(void)
{
    test_clean_up(NULL);
}

void test_defer(bool (*release)(void *thing), void *thing)
{
    static bool registered;
    if (!registered)
        registered = atexit(clean_up_at_exit) == 0;
    Deferred *deferred = memory_new(1, sizeof *deferred);
    *deferred = (Deferred){release, thing, newest};
    newest = deferred;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

int test_clean_up(void **state)
{
    (void)state;
    bool clean = true;
    while (newest != NULL) {
        Deferred deferred = *newest;
        free(newest);
        newest = deferred.older;
        clean &= deferred.release(deferred.thing);
    }
    /* Last, when nothing is left to write into it. */
    if (folder != NULL)
        nftw(folder, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    free(folder);
    folder = NULL;
    return clean ? 0 : -1;
}

void test_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    fail();
    abort();
}

static bool release_memory(void *memory)
{
    free(memory);
    return true;
}

void *test_memory(size_t size)
{
    void *memory = memory_new(1, size);
    test_defer(release_memory, memory);
    return memory;
}

char *test_vtext(const char *format, va_list arguments)
{
    char *text;
    if (vasprintf(&text, format, arguments) < 0)
        abort();
    test_defer(release_memory, text);
    return text;
}

char *test_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = test_vtext(format, arguments);
    va_end(arguments);
    return text;
}

static const char *variable_or(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : fallback;
}

const char *test_path(const char *name)
{
    if (folder == NULL) {
        char *made = test_text("%s/rookery-test-XXXXXX", variable_or("TMPDIR", "/tmp"));
        if (mkdtemp(made) == NULL)
            test_fail("cannot make %s: %s", made, strerror(errno));
        folder = strdup(made);
    }
    return test_text("%s/%s", folder, name);
}

const char *test_write_file(const char *name, const char *text)
{
    const char *path = test_path(name);
    FILE *file = fopen(path, "we");
    if (file == NULL || fputs(text, file) == EOF || fclose(file) != 0)
        test_fail("cannot write %s: %s", path, strerror(errno));
    return path;
}

char *test_read_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "re");
    if (file == NULL)
        test_fail("cannot read %s: %s", path, strerror(errno));
    char *text = NULL;
    size_t used = 0;
    do {
        text = memory_resize(text, used + BUFSIZ + 1, 1);
        used += fread(text + used, 1, BUFSIZ, file);
    } while (!feof(file) && !ferror(file));
    fclose(file);
    text[used] = '\0';
    test_defer(release_memory, text);
    if (length != NULL)
        *length = used;
    return text;
}

const char *test_program(const char *name)
{
    return test_text("%s/%s", variable_or("ROOKERY_BUILD", "build"), name);
}

const char *test_data(const char *name)
{
    const char *data = variable_or("ROOKERY_TEST_DATA", NULL);
    const char *path = data != NULL ? test_text("%s/%s", data, name) : "";
    if (access(path, R_OK) != 0)
        skip();
    return path;
}

void assert_contains(const char *text, const char *part)
{
    if (strstr(text, part) == NULL)
        test_fail("expected \"%s\" in:\n%.8000s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part) != NULL)
        test_fail("expected no \"%s\" in:\n%.8000s", part, text);
}

int test_count(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part))
        count++;
    return count;
}
