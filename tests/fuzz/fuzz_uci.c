/* The engine's end of UCI. Each line is followed by `stop`, so that no search runs for long. */
#include <fcntl.h>
#include <unistd.h>

#include "base/array.h"
#include "chess/engine/uci/dialogue.h"
#include "tests/fuzz/fuzz.h"

/* These take as much time or memory as they are told to, and cannot be stopped. */
static bool is_costly(const char *line)
{
    static const char *const words[] = {"perft", "bench", "hash"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasestr(line, words[i]) != NULL)
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int ends[2];
    REQUIRE(pipe2(ends, O_NONBLOCK) == 0 && freopen("/dev/null", "w", stdout) != NULL);
    char *text = fuzz_text(data, size);
    for (char *rest = text; rest != NULL;) {
        const char *line = strsep(&rest, "\n");
        if (!is_costly(line))
            dprintf(ends[1], "%s\nstop\n", line);
    }
    free(text);
    close(ends[1]);
    dup2(ends[0], STDIN_FILENO);
    close(ends[0]);
    REQUIRE(dialogue_run() == 0);
    return 0;
}
