#include "sshd/user.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/folder.h"
#include "base/log.h"

static const struct passwd *find_user(const char *name)
{
    const struct passwd *user = getpwnam(name);
    if (!user)
        log_line("rookeryd: there is no user named %s", name);
    return user;
}

bool user_make_folder(const char *name, const char *path)
{
    if (!name || geteuid() != 0 || access(path, F_OK) == 0)
        return true;
    const struct passwd *user = find_user(name);
    if (!user)
        return false;
    int folder = folder_make(path);
    bool made = folder >= 0 && fchown(folder, user->pw_uid, user->pw_gid) == 0;
    if (!made)
        log_line("rookeryd: cannot make the data folder %s: %s", path, strerror(errno));
    descriptor_close(&folder);
    return made;
}

static bool become(uid_t user, gid_t group)
{
    if (geteuid() == user || (setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(user) == 0))
        return true;
    log_line("rookeryd: cannot become user %u: %s", user, strerror(errno));
    return false;
}

bool user_become(const char *name)
{
    if (!name)
        return true;
    const struct passwd *user = find_user(name);
    return user && become(user->pw_uid, user->pw_gid);
}

bool user_become_owner(const char *path)
{
    struct stat folder;
    return geteuid() != 0 || stat(path, &folder) != 0 || become(folder.st_uid, folder.st_gid);
}
