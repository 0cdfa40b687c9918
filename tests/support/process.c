#include "tests/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/now.h"
#include "base/text.h"

enum {
    PROCESSES_MAX = 512,
    STREAM_LIMIT = 256 * 1024 * 1024,
    READ_SIZE = 64 * 1024,
    SHOWN_MAX = 2500,
    SIGNAL_STATUS = 128,
};

static Process *newest;

static void close_pipe(Process *process, Stream stream)
{
    if (process->pipes[stream] >= 0)
        close(process->pipes[stream]);
    process->pipes[stream] = -1;
}

static void reap(Process *process)
{
    int status = 0;
    if (process->reaped)
        return;
    waitpid(process->pid, &status, 0);
    process->reaped = true;
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
}

static void kill_group(const Process *process)
{
    if (process->reaped)
        return;
    /* The child itself too, in case it has not yet made its group. */
    kill(process->pid, SIGKILL);
    kill(-process->pid, SIGKILL);
}

static bool release_process(void *thing)
{
    Process *process = thing;
    kill_group(process);
    reap(process);
    while (process->pipes[STREAM_ERRORS] >= 0 &&
           buffer_read(&process->errors, process->pipes[STREAM_ERRORS], READ_SIZE) > 0)
        continue;
    const char *errors = buffer_text(&process->errors);
    bool clean = strstr(errors, "Sanitizer:") == NULL && strstr(errors, "runtime error:") == NULL;
    if (!clean)
        fprintf(stderr, "%s\n%s", process->command, errors);
    for (Stream stream = 0; stream < STREAM_COUNT; stream++)
        close_pipe(process, stream);
    buffer_free(&process->input);
    buffer_free(&process->output);
    buffer_free(&process->errors);
    newest = process->older;
    return clean;
}

static void drop_variables(const char *prefix)
{
    for (size_t i = 0; environ[i] != NULL;) {
        char name[256];
        text_format(name, sizeof name, "%.*s", (int)strcspn(environ[i], "="), environ[i]);
        const char *before = environ[i];
        if (text_starts_with(name, prefix))
            unsetenv(name);
        i += environ[i] == before;
    }
}

static _Noreturn void become(const char *command, const int ends[STREAM_COUNT], const char *home)
{
    static const char *const personal[] = {"ROOKERY_", "SSH_", "XDG_", "NO_COLOR"};
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    for (int stream = 0; stream < STREAM_COUNT; stream++)
        dup2(ends[stream], stream);
    for (size_t i = 0; i < COUNT_OF(personal); i++)
        drop_variables(personal[i]);
    setenv("HOME", home, 1);
    if (getenv("TEST_OPENINGS"))
        setenv("ROOKERY_OPENINGS", getenv("TEST_OPENINGS"), 1);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

static Process *start(const char *command)
{
    const char *home = test_path("");
    Process *process = test_memory(sizeof *process);
    *process = (Process){.command = command, .older = newest};
    process->input = process->output = process->errors = buffer_make(STREAM_LIMIT);

    int child_ends[STREAM_COUNT];
    for (Stream stream = 0; stream < STREAM_COUNT; stream++) {
        int ends[2];
        assert_return_code(pipe2(ends, O_CLOEXEC), errno);
        process->pipes[stream] = ends[stream == STREAM_INPUT];
        child_ends[stream] = ends[stream != STREAM_INPUT];
        fcntl(process->pipes[stream], F_SETFL, O_NONBLOCK);
    }
    signal(SIGPIPE, SIG_IGN);
    process->pid = fork();
    if (process->pid == 0)
        become(command, child_ends, home);
    for (Stream stream = 0; stream < STREAM_COUNT; stream++)
        close(child_ends[stream]);
    assert_return_code(process->pid, errno);
    newest = process;
    test_defer(release_process, process);
    return process;
}

Process *process_start(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = test_vtext(format, arguments);
    va_end(arguments);
    return start(command);
}

const char *shell_word(const char *text)
{
    static const char quote[] = "'\\''";
    char *word = test_memory(strlen(text) * strlen(quote) + 3);
    char *end = stpcpy(word, "'");
    for (; *text != '\0'; text++) {
        if (*text == '\'')
            end = stpcpy(end, quote);
        else
            *end++ = *text;
    }
    *end = '\'';
    return word;
}

static void feed(Process *process)
{
    if (process->pipes[STREAM_INPUT] < 0)
        return;
    if (!buffer_write(&process->input, process->pipes[STREAM_INPUT]) ||
        (process->input_ended && buffer_length(&process->input) == 0))
        close_pipe(process, STREAM_INPUT);
}

static void drain(Process *process, Stream stream)
{
    Buffer *into = stream == STREAM_OUTPUT ? &process->output : &process->errors;
    ssize_t count = buffer_read(into, process->pipes[stream], READ_SIZE);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        close_pipe(process, stream);
}

void process_send(Process *process, const void *bytes, size_t length)
{
    assert_true(buffer_add(&process->input, bytes, length));
    feed(process);
}

void process_end_input(Process *process)
{
    process->input_ended = true;
    feed(process);
}

int64_t process_deadline(void)
{
    return now_ms() + PROCESS_PATIENCE_MS;
}

static bool is_watched(const Process *process, Stream stream)
{
    if (process->pipes[stream] < 0)
        return false;
    return stream == STREAM_INPUT ? buffer_length(&process->input) > 0 : !process->stalled;
}

bool process_pump(int64_t deadline_ms)
{
    struct pollfd watched[PROCESSES_MAX * STREAM_COUNT];
    struct {
        Process *process;
        Stream stream;
    } owners[COUNT_OF(watched)];
    nfds_t count = 0;
    for (Process *process = newest; process != NULL; process = process->older) {
        for (Stream stream = 0; stream < STREAM_COUNT; stream++) {
            if (!is_watched(process, stream))
                continue;
            assert_true(count < COUNT_OF(watched));
            owners[count].process = process;
            owners[count].stream = stream;
            watched[count++] = (struct pollfd){.fd = process->pipes[stream],
                                               .events = stream == STREAM_INPUT ? POLLOUT : POLLIN};
        }
    }
    int64_t left_ms = deadline_ms - now_ms();
    if (left_ms < 0 || poll(watched, count, (int)left_ms) == 0)
        return false;
    for (nfds_t i = 0; i < count; i++) {
        if (watched[i].revents != 0 && owners[i].stream == STREAM_INPUT)
            feed(owners[i].process);
        else if (watched[i].revents != 0)
            drain(owners[i].process, owners[i].stream);
    }
    return true;
}

const char *process_expect_error(Process *process, size_t *offset, const char *part)
{
    int64_t deadline = process_deadline();
    do {
        const char *all = buffer_text(&process->errors);
        for (const char *end; (end = strchr(all + *offset, '\n')) != NULL;) {
            const char *line = test_text("%.*s", (int)(end - all - (long)*offset), all + *offset);
            *offset = (size_t)(end + 1 - all);
            if (strstr(line, part) != NULL)
                return line;
        }
    } while (process->pipes[STREAM_ERRORS] >= 0 && process_pump(deadline));
    process_fail("never wrote \"%s\": %s", part, process->command);
}

Run process_wait(Process *process)
{
    int64_t deadline = process_deadline();
    process->stalled = false;
    while (process->pipes[STREAM_OUTPUT] >= 0 || process->pipes[STREAM_ERRORS] >= 0) {
        if (!process_pump(deadline))
            process_fail("never ended: %s", process->command);
    }
    close_pipe(process, STREAM_INPUT);
    reap(process);
    return (Run){process->status, buffer_text(&process->output), buffer_text(&process->errors)};
}

Run process_finish(Process *process)
{
    process_end_input(process);
    return process_wait(process);
}

void process_kill(Process *process)
{
    kill_group(process);
    process_wait(process);
}

Run process_run(const char *input, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *command = test_vtext(format, arguments);
    va_end(arguments);
    Process *process = start(command);
    if (input != NULL)
        process_send(process, input, strlen(input));
    return process_finish(process);
}

static void show_end_of(const Buffer *buffer)
{
    size_t length = buffer_length(buffer);
    fprintf(stderr, "%s", buffer_text(buffer) + length - LESSER(length, SHOWN_MAX));
}

static void show_from_oldest(const Process *process)
{
    if (process == NULL)
        return;
    show_from_oldest(process->older);
    if (buffer_length(&process->output) + buffer_length(&process->errors) == 0)
        return;
    /* The end of a command tells one client from another. */
    size_t length = strlen(process->command);
    fprintf(stderr, "---- %s\n", process->command + length - LESSER(length, 90));
    show_end_of(&process->output);
    show_end_of(&process->errors);
}

void process_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = test_vtext(format, arguments);
    va_end(arguments);
    fflush(stdout);
    show_from_oldest(newest);
    test_fail("---- %s", message);
}

const char *assert_status(Run run, int status)
{
    if (run.status != status)
        process_fail("expected status %d, not %d", status, run.status);
    return run.output;
}
