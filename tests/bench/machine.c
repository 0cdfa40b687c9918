#include "tests/bench/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/now.h"
#include "tests/bench/report.h"

/* The columns of /proc/stat's first line. */
enum { USER, NICE, SYSTEM, IDLE, IO_WAIT, IRQ, SOFT_IRQ, STOLEN, COLUMN_COUNT };

static double read_busy_ms(void)
{
    char line[256];
    FILE *file = fopen("/proc/stat", "re");
    if (!file || !fgets(line, sizeof line, file))
        give_up("cannot read /proc/stat");
    fclose(file);
    double busy = 0;
    char *rest = line + strlen("cpu");
    for (int column = USER; column < COLUMN_COUNT; column++) {
        double ticks = strtod(rest, &rest);
        busy += column == IDLE || column == IO_WAIT ? 0 : ticks;
    }
    return busy * 1000 / (double)sysconf(_SC_CLK_TCK);
}

MachineTimes machine_times(void)
{
    return (MachineTimes){.wall_ms = (double)now_ms(),
                          .busy_ms = read_busy_ms(),
                          .own_ms = (double)clock() * 1000 / CLOCKS_PER_SEC};
}

static int64_t spin(int64_t until, int pause_ms)
{
    int64_t paused = 0;
    for (int64_t before = now_ms(), now; before < until; before = now) {
        now = now_ms();
        paused += now - before > pause_ms ? now - before : 0;
    }
    return paused;
}

double machine_paused_share(int seconds, int pause_ms)
{
    size_t count = (size_t)sysconf(_SC_NPROCESSORS_ONLN) - 1;
    pid_t *others = memory_new(count + 1, sizeof *others);
    int64_t until = now_ms() + (int64_t)seconds * 1000;
    for (size_t i = 0; i < count; i++) {
        if ((others[i] = fork()) < 0)
            give_up("cannot start a process");
        if (others[i] == 0) {
            spin(until, pause_ms);
            _exit(EXIT_SUCCESS);
        }
    }
    int64_t paused = spin(until, pause_ms);
    for (size_t i = 0; i < count; i++)
        waitpid(others[i], NULL, 0);
    free(others);
    return (double)paused / 1000 / seconds;
}
