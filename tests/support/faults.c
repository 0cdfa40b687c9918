#include "tests/support/faults.h"

#include <sqlite3.h>
#include <stddef.h>

#include "base/array.h"

/* SQLite has one table of methods for databases and another for their logs. */
typedef struct {
    sqlite3_io_methods faulty; /* first, so that a file's methods lead here */
    const sqlite3_io_methods *real;
} Methods;

static struct {
    sqlite3_vfs vfs, *real;
    Methods methods[4];
    int healthy, error;
    bool lasting, failed;
} disk;

static int next_fault(void)
{
    if (!disk.error || disk.healthy-- > 0 || (disk.failed && !disk.lasting))
        return SQLITE_OK;
    disk.failed = true;
    return disk.error;
}

static int faulty_write(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    int fault = next_fault();
    return fault ? fault
                 : ((const Methods *)file->pMethods)->real->xWrite(file, bytes, length, offset);
}

static int faulty_sync(sqlite3_file *file, int flags)
{
    int fault = next_fault();
    return fault ? fault : ((const Methods *)file->pMethods)->real->xSync(file, flags);
}

static int faulty_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out)
{
    (void)vfs;
    int result = disk.real->xOpen(disk.real, name, file, flags, out);
    for (size_t i = 0; result == SQLITE_OK && i < COUNT_OF(disk.methods); i++) {
        Methods *methods = &disk.methods[i];
        if (methods->real && methods->real != file->pMethods)
            continue;
        *methods = (Methods){*file->pMethods, file->pMethods};
        methods->faulty.xWrite = faulty_write;
        methods->faulty.xSync = faulty_sync;
        file->pMethods = &methods->faulty;
        break;
    }
    return result;
}

void faults_install(void)
{
    faults_mend();
    if (disk.real)
        return;
    disk.real = sqlite3_vfs_find(NULL);
    disk.vfs = *disk.real;
    disk.vfs.zName = "faulty";
    disk.vfs.xOpen = faulty_open;
    sqlite3_vfs_register(&disk.vfs, 1);
}

void faults_arm(int healthy, bool lasting, int error)
{
    disk.healthy = healthy;
    disk.lasting = lasting;
    disk.error = error;
    disk.failed = false;
}

bool faults_mend(void)
{
    disk.error = SQLITE_OK;
    return disk.failed;
}
