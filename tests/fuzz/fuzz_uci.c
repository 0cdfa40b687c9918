/* The engine's end of UCI. Each `go` is given few nodes and a `stop`, so that no search is long. */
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
    static Searcher *searcher;
    if (!searcher) {
        searcher = searcher_new(1);
        REQUIRE(searcher && freopen("/dev/null", "w", stdout));
    }
    int ends[2];
    REQUIRE(pipe2(ends, O_NONBLOCK) == 0);
    char *text = fuzz_text(data, size);
    for (char *rest = text; rest != NULL;) {
        const char *line = strsep(&rest, "\n");
        if (!is_costly(line))
            dprintf(ends[1], "%s%s\n", line, strstr(line, "go") ? " nodes 20\nstop" : "");
    }
    free(text);
    close(ends[1]);
    dialogue_run(searcher, ends[0]);
    close(ends[0]);
    return 0;
}
