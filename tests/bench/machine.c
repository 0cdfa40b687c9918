#include "tests/bench/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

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
