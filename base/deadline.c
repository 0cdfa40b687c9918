#include "base/deadline.h"

#include <limits.h>

#include "base/array.h"
#include "base/now.h"

int64_t deadline_after(int64_t start, int64_t seconds)
{
    return seconds > 0 ? start + seconds * 1000 : NEVER;
}

int deadline_timeout(int64_t deadline)
{
    if (deadline == NEVER)
        return -1;
    int64_t left = deadline - now_ms();
    return left > 0 ? (int)LESSER(left, INT_MAX) : 0;
}
