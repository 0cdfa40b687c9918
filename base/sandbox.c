#include "base/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    SESSION = 1 << SANDBOX_SESSION,
    ENGINE = 1 << SANDBOX_ENGINE,
    CONNECTION = 1 << SANDBOX_CONNECTION,
    ALL = SESSION | ENGINE | CONNECTION,
    NOBODY = 65534,
};

/* A system call allowed to some profiles, if its arguments pass the tests. libseccomp skips the
 * calls that this processor lacks. */
typedef struct {
    int call;
    unsigned profiles;
    unsigned test_count;
    struct scmp_arg_cmp tests[2];
} Rule;

#define BITS(argument, mask, value) argument, SCMP_CMP_MASKED_EQ, mask, value
#define ANY(name, allowed) .call = SCMP_SYS(name), .profiles = (allowed)
#define WITH(name, request, allowed) \
    ANY(name, allowed), .test_count = 1, .tests = {{BITS(1, UINT32_MAX, request)}}
#define NO_CODE(name) ANY(name, ALL), .test_count = 1, .tests = {{BITS(2, PROT_EXEC, 0)}}
/* Shared memory, and memory that passes for a stack, would escape the limit on data. */
#define PLAIN_MEMORY(name)           \
    ANY(name, ALL), .test_count = 2, \
                    .tests = {{BITS(2, PROT_EXEC, 0)}, {BITS(3, MAP_SHARED | MAP_GROWSDOWN, 0)}}

static const Rule allowed[] = {
    {ANY(read, ALL)},
    {ANY(write, ALL)},
    {ANY(writev, ALL)},
    {ANY(close, ALL)},
    {ANY(poll, ALL)},
    {ANY(ppoll, ALL)},
    {ANY(pselect6, ALL)},
    {ANY(select, ALL)},
    /* On the one list that it made beforehand. */
    {ANY(epoll_ctl, CONNECTION)},
    {ANY(epoll_wait, CONNECTION)},
    {ANY(epoll_pwait, CONNECTION)},
    {ANY(brk, ALL)},
    {PLAIN_MEMORY(mmap)},
    {PLAIN_MEMORY(mmap2)},
    {NO_CODE(mprotect)},
    {ANY(mremap, ALL)},
    {ANY(munmap, ALL)},
    {ANY(madvise, ALL)},
    {ANY(futex, ALL)},
    {ANY(clock_gettime, ALL)},
    {ANY(clock_gettime64, ALL)},
    {ANY(clock_nanosleep, ALL)},
    {ANY(gettimeofday, ALL)},
    {ANY(getrandom, ALL)},
    {ANY(getpid, ALL)},
    {ANY(rt_sigaction, ALL)},
    {ANY(rt_sigprocmask, ALL)},
    {ANY(rt_sigreturn, ALL)},
    {ANY(sigreturn, ALL)},
    {ANY(restart_syscall, ALL)},
    {ANY(exit, ALL)},
    {ANY(exit_group, ALL)},
    {ANY(lseek, SESSION | ENGINE)},
    /* Its own only, and with no privileges that can only go down. */
    {ANY(setpriority, SESSION), .test_count = 2,
     .tests = {{BITS(0, UINT32_MAX, PRIO_PROCESS)}, {BITS(1, UINT32_MAX, 0)}}},
    {ANY(recvmsg, SESSION | CONNECTION)},
    {ANY(sendmsg, SESSION | CONNECTION)},
    {ANY(recvfrom, SESSION | CONNECTION)},
    {ANY(sendto, SESSION | CONNECTION)},
    {ANY(recv, SESSION | CONNECTION)},
    {ANY(send, SESSION | CONNECTION)},
    /* Not F_SETOWN, which would let a process signal any other. */
    {WITH(fcntl, F_GETFL, SESSION | CONNECTION)},
    {WITH(fcntl, F_SETFL, SESSION | CONNECTION)},
    {WITH(fcntl, F_SETFD, SESSION | CONNECTION)},
    {WITH(fcntl64, F_GETFL, SESSION | CONNECTION)},
    {WITH(fcntl64, F_SETFL, SESSION | CONNECTION)},
    /* Not TIOCSTI or TIOCSETD, which type into a terminal and load line disciplines. */
    {WITH(ioctl, TCGETS, SESSION | CONNECTION)},
    {WITH(ioctl, TCSETS, SESSION)},
    {WITH(ioctl, TCSETSW, SESSION)},
    {WITH(ioctl, TCSETSF, SESSION)},
    /* glibc 2.42 and later use these, whose numbers need the kernel's own struct termios2. */
    {WITH(ioctl, _IOC(_IOC_READ, 'T', 0x2A, 44), SESSION | CONNECTION)},
    {WITH(ioctl, _IOC(_IOC_WRITE, 'T', 0x2B, 44), SESSION)},
    {WITH(ioctl, _IOC(_IOC_WRITE, 'T', 0x2C, 44), SESSION)},
    {WITH(ioctl, _IOC(_IOC_WRITE, 'T', 0x2D, 44), SESSION)},
    {WITH(ioctl, TCFLSH, SESSION)},
    {WITH(ioctl, TCSBRK, SESSION)},
    {WITH(ioctl, FIONREAD, SESSION)},
    {WITH(ioctl, TIOCGWINSZ, SESSION)},
    {WITH(ioctl, TIOCSWINSZ, CONNECTION)},
#ifdef __SANITIZE_ADDRESS__
    /* What the sanitizers need to check a pointer and to print a report. */
    {ANY(gettid, ALL)},
    {ANY(sigaltstack, ALL)},
    {ANY(sched_yield, ALL)},
    {ANY(pipe, ALL)},
    {ANY(pipe2, ALL)},
#endif
#ifdef ROOKERY_COVERAGE
    /* The counters are written to files at exit. */
    {ANY(openat, ALL)},
    {ANY(fcntl, ALL)},
    {ANY(lseek, ALL)},
    {ANY(access, ALL)},
    {ANY(newfstatat, ALL)},
    {ANY(fstat, ALL)},
#endif
};

/* Other calls merely fail, since each libc probes a few of its own. No library tries these. */
static const int fatal[] = {SCMP_SYS(execve), SCMP_SYS(execveat), SCMP_SYS(ptrace)};

#ifdef __SANITIZE_ADDRESS__
/* The leak checker traces the process at exit, which the sandbox forbids. */
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
    return prctl(PR_GET_SECCOMP) < 0;
}
#endif

static int add_rules(scmp_filter_ctx filter, SandboxProfile profile)
{
    int error = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    /* The kernel tries a new filter on every call number, which is quicker with a binary tree. */
    seccomp_attr_set(filter, SCMP_FLTATR_CTL_OPTIMIZE, 2);
    for (size_t i = 0; !error && i < sizeof allowed / sizeof *allowed; i++) {
        const Rule *rule = &allowed[i];
        if (rule->profiles & 1U << profile)
            error = seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, rule->call, rule->test_count,
                                           rule->tests);
    }
    for (size_t i = 0; !error && i < sizeof fatal / sizeof *fatal; i++)
        error = seccomp_rule_add(filter, SCMP_ACT_KILL_PROCESS, fatal[i], 0);
    return error;
}

/* libseccomp 2.5 exports only to a descriptor. Returns 0 or a negative errno. */
static int export_program(scmp_filter_ctx filter, Sandbox *sandbox)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
        return -errno;
    int error = seccomp_export_bpf(filter, ends[1]);
    ssize_t size = read(ends[0], sandbox->instructions, sizeof sandbox->instructions);
    close(ends[0]);
    close(ends[1]);
    if (size <= 0 || size == sizeof sandbox->instructions)
        return error ? error : -E2BIG;
    sandbox->length = (uint16_t)((size_t)size / sizeof *sandbox->instructions);
    return error;
}

bool sandbox_compile(Sandbox *sandbox, SandboxProfile profile)
{
    sandbox->profile = profile;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    int error = filter ? add_rules(filter, profile) : -ENOMEM;
    if (!error)
        error = export_program(filter, sandbox);
    seccomp_release(filter);
    errno = -error;
    return !error;
}

static bool lower_limit(unsigned resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_max = limit.rlim_cur = most < limit.rlim_cur ? most : limit.rlim_cur;
    return setrlimit(resource, &limit) == 0;
}

static bool limit_resources(SandboxProfile profile)
{
#ifndef __SANITIZE_ADDRESS__ /* which maps terabytes */
    static const rlim_t memory_mib[] = {
        [SANDBOX_SESSION] = 256, [SANDBOX_ENGINE] = 8192, [SANDBOX_CONNECTION] = 128};
    if (!lower_limit(RLIMIT_DATA, memory_mib[profile] << 20))
        return false;
#endif
    /* The kernel holds a sender to this limit for all of the user's descriptors in flight, so a
     * low one would stop a connection whenever many players log in at once. */
    if (profile != SANDBOX_CONNECTION && !lower_limit(RLIMIT_NOFILE, 32))
        return false;
    return lower_limit(RLIMIT_CORE, 0) && lower_limit(RLIMIT_NPROC, 0);
}

static bool drop_privileges(void)
{
#ifndef ROOKERY_COVERAGE /* whose counter files belong to whoever built the program */
    if (geteuid() == 0) {
        /* A change of user forgets the signal that a parent's death sends. */
        int death_signal = 0;
        pid_t parent = getppid();
        prctl(PR_GET_PDEATHSIG, &death_signal);
        bool changed = setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0;
        /* A container's root may be unable to change user; it still loses its capabilities. */
        if (!changed && errno != EPERM && errno != EINVAL)
            return false;
        prctl(PR_SET_PDEATHSIG, death_signal);
        if (death_signal != 0 && getppid() != parent)
            _exit(1);
    }
#endif
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    return syscall(SYS_capset, &header, none) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

bool sandbox_close(const Sandbox *sandbox)
{
    struct sock_fprog program = {sandbox->length, (struct sock_filter *)sandbox->instructions};
    return drop_privileges() && limit_resources(sandbox->profile) &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

bool sandbox_enter(SandboxProfile profile)
{
    Sandbox sandbox;
    return sandbox_compile(&sandbox, profile) && sandbox_close(&sandbox);
}
