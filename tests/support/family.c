#include "tests/support/family.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/memory.h"
#include "base/text.h"

enum { FILE_SIZE_MAX = 4096, PATIENCE_MS = 30000, GLANCE_MS = 2 };

typedef struct {
    Relative self;
    pid_t parent;
} Entry;

static bool read_proc(pid_t pid, const char *file, char text[FILE_SIZE_MAX])
{
    char path[64];
    text_format(path, sizeof path, "/proc/%d/%s", pid, file);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = fd >= 0 ? read(fd, text, FILE_SIZE_MAX - 1) : -1;
    descriptor_close(&fd);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* The file reads "PID (NAME) STATE PARENT ...". */
static bool read_entry(pid_t pid, Entry *entry)
{
    char text[FILE_SIZE_MAX];
    if (pid <= 0 || !read_proc(pid, "stat", text))
        return false;
    const char *name = strchr(text, '(') + 1, *end = strrchr(text, ')');
    *entry = (Entry){.self.pid = pid, .parent = (pid_t)strtol(end + 4, NULL, 10)};
    text_format(entry->self.name, sizeof entry->self.name, "%.*s", (int)(end - name), name);
    return end[2] != 'Z' && end[2] != 'X';
}

static size_t read_entries(Entry **entries)
{
    size_t count = 0;
    DIR *proc = opendir("/proc");
    for (const struct dirent *item; proc && (item = readdir(proc));) {
        *entries = memory_resize(*entries, count + 1, sizeof **entries);
        count += read_entry((pid_t)strtol(item->d_name, NULL, 10), &(*entries)[count]);
    }
    if (proc)
        closedir(proc);
    return count;
}

Family family_of(pid_t root)
{
    Entry *entries = NULL, first;
    size_t count = read_entries(&entries);
    Family family = {memory_new(count + 1, sizeof *family.members), 0};
    if (read_entry(root, &first))
        family.members[family.count++] = first.self;
    for (size_t parent = 0; parent < family.count; parent++) {
        for (size_t i = 0; i < count; i++) {
            if (entries[i].parent == family.members[parent].pid)
                family.members[family.count++] = entries[i].self;
        }
    }
    free(entries);
    return family;
}

/* Process ids count up from the root's, and wrap round. */
static uint32_t age_of(pid_t pid, pid_t root)
{
    return UINT32_MAX - (uint32_t)(pid - root);
}

pid_t family_find(pid_t root, const char *name)
{
    Family family = family_of(root);
    pid_t found = 0;
    for (size_t i = 1; i < family.count; i++) {
        pid_t pid = family.members[i].pid;
        if (strcmp(family.members[i].name, name) == 0 &&
            (found == 0 || age_of(pid, root) < age_of(found, root)))
            found = pid;
    }
    free(family.members);
    return found;
}

bool family_is_alive(pid_t pid)
{
    Entry entry;
    return read_entry(pid, &entry);
}

int64_t family_figure(pid_t pid, const char *file, const char *label)
{
    char text[FILE_SIZE_MAX];
    const char *found = read_proc(pid, file, text) ? strstr(text, label) : NULL;
    return found ? strtoll(found + strlen(label), NULL, 10) : -1;
}

/* It need not be a child, and not every kernel can report a stranger's exit, so this looks. */
bool family_await_exit(pid_t pid)
{
    for (int waited = 0; family_is_alive(pid) && waited < PATIENCE_MS; waited += GLANCE_MS)
        poll(NULL, 0, GLANCE_MS);
    return !family_is_alive(pid);
}
