/* Child processes on pipes. While a test waits for one, all are read and fed, so none blocks.
 * Each is killed with its process group after the test, which fails if a sanitizer spoke. */
#pragma once

#include <sys/types.h>

#include "base/buffer.h"
#include "tests/support/test.h"

/* Only a failing test waits this long. */
enum { PROCESS_PATIENCE_MS = 30000 };

typedef enum { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERRORS, STREAM_COUNT } Stream;

typedef struct Process {
    const char *command;
    pid_t pid;
    int pipes[STREAM_COUNT]; /* -1 once closed */
    Buffer input;            /* not yet written */
    Buffer output, errors;   /* everything so far */
    bool input_ended;
    bool stalled; /* set it to stop reading the output */
    bool reaped;
    int status; /* once reaped: the exit status, or 128 plus the signal */
    struct Process *older;
} Process;

/* How a command ended. */
typedef struct {
    int status;
    const char *output, *errors;
} Run;

/* Starts a line of shell in a new session, with HOME in the test's folder and no ROOKERY_*, SSH_*,
 * XDG_* or NO_COLOR. Begin with "exec" for `pid` to be the program's own. */
Process *process_start(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* `text` as one word of shell. */
const char *shell_word(const char *text);

/* Queues bytes for its input; closes its input once they are written. */
void process_send(Process *process, const void *bytes, size_t length);
void process_end_input(Process *process);

/* The moment, for process_pump, at which a wait that begins now has failed. */
int64_t process_deadline(void);

/* Waits until some process reads, writes or closes something. Returns false at the deadline. */
bool process_pump(int64_t deadline_ms);

/* Waits for a whole line of standard error that contains `part`, from `*offset` on, and moves
 * `*offset` past it. */
const char *process_expect_error(Process *process, size_t *offset, const char *part);

/* Waits until it has exited and its output has ended. process_finish first ends its input. */
Run process_wait(Process *process);
Run process_finish(Process *process);

/* Sends SIGKILL to its process group and waits. */
void process_kill(Process *process);

/* Runs a line of shell to its end with `input`, which may be NULL. */
Run process_run(const char *input, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Fails the test, showing the latest output of every process. */
_Noreturn void process_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Fails unless the command ended with `status`. Returns its output. */
const char *assert_status(Run run, int status);
