#include "session/typed/typed.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "session/commands/command.h"
#include "session/typed/output.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { INPUT_BYTES = 4096 };

typedef struct {
    const TypedSetup *setup;
    Client *client;
    Output output;
    Buffer input;
    bool ended;    /* the input has */
    bool skipping; /* the rest of a line that was too long */
} Typed;

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t stopped;

static void note_stop(int signal)
{
    stopped = signal;
}

/* Takes the next line if all of it has come. One that is too long is refused and skipped. */
static bool take_line(Typed *typed, char line[LINE_MAX_BYTES + 2])
{
    const char *text = buffer_text(&typed->input);
    size_t held = buffer_length(&typed->input);
    const char *newline = memchr(text, '\n', held);
    size_t length = newline ? (size_t)(newline - text) : held;
    bool too_long = length > LINE_MAX_BYTES + 1;
    if (held == 0 || (!newline && !typed->ended && !too_long && !typed->skipping))
        return false;

    size_t kept = too_long || typed->skipping ? 0 : length;
    for (size_t i = 0; i < kept; i++)
        line[i] = (char)(text[i] ? text[i] : '?');
    line[kept - (kept > 0 && line[kept - 1] == '\r')] = '\0';
    if (too_long && !typed->skipping)
        command_refuse_long_line(typed->client);
    typed->skipping = !newline && (too_long || typed->skipping);
    buffer_consume(&typed->input, length + (newline != NULL));
    return true;
}

static bool wants_line(const Typed *typed)
{
    const Client *client = typed->client;
    return !client->closed && !client->reader.take && !client_busy(client) &&
           (!typed->setup->one_command || client->confirmation.open);
}

static void use_input(Typed *typed)
{
    Client *client = typed->client;
    char line[LINE_MAX_BYTES + 2];
    while (wants_line(typed) && take_line(typed, line)) {
        size_t mark = text_starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
        command_run_line(client, line + mark);
        output_flush(&typed->output);
        typed->output.prompting = false;
    }
    if (client->reader.take)
        buffer_consume(&typed->input,
                       client->reader.take(client, bytes_of(&typed->input), typed->ended));
}

static bool is_finished(const Typed *typed)
{
    const Client *client = typed->client;
    if (client->closed)
        return true;
    if (client->reader.take || client_busy(client))
        return false;
    return !wants_line(typed) || (typed->ended && buffer_length(&typed->input) == 0);
}

static void wait_for_more(Typed *typed, const sigset_t *unblocked)
{
    Client *client = typed->client;
    bool reading = wants_line(typed) || (client->reader.take && buffer_length(&typed->input) == 0);
    struct pollfd fds[UPLINK_POLL_COUNT + 1];
    client_poll(client, fds);
    fds[UPLINK_POLL_COUNT] = (struct pollfd){
        .fd = reading && !typed->ended ? typed->setup->input : -1, .events = POLLIN};
    ppoll(fds, COUNT_OF(fds), NULL, unblocked);
    if (stopped)
        client_close(client, stopped == SIGHUP ? "" : "interrupted; your games are kept");

    client_pump(client, fds);
    if (fds[UPLINK_POLL_COUNT].revents) {
        ssize_t got = buffer_read(&typed->input, typed->setup->input, INPUT_BYTES);
        typed->ended = got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR);
    }
}

static bool prefers_typed(const Client *client)
{
    return client->settings.typed || client->settings.speech;
}

/* Returns true if the player has asked for the full screen. */
static bool converse(Typed *typed, const sigset_t *unblocked)
{
    Client *client = typed->client;
    bool by_choice = prefers_typed(client) && typed->setup->terminal && typed->setup->profile.keys;
    if (by_choice && !client->settings.speech && !client->settings.pinned)
        client_say(client, LINE_NOTICE, "to have the full screen back: set typed off");
    for (;;) {
        use_input(typed);
        output_flush(&typed->output);
        if (is_finished(typed))
            return false;
        if (by_choice && !prefers_typed(client) && wants_line(typed))
            return true;
        if (wants_line(typed))
            output_prompt(&typed->output);
        wait_for_more(typed, unblocked);
    }
}

bool typed_run(const TypedSetup *setup, Client *client, void (*begin)(Client *, void *context),
               void *context)
{
    /* The signals are let in only while waiting, so that none is missed just before. */
    struct sigaction before[COUNT_OF(stop_signals)];
    sigset_t stops, unblocked;
    sigemptyset(&stops);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        sigaddset(&stops, stop_signals[i]);
        sigaction(stop_signals[i], &(struct sigaction){.sa_handler = note_stop}, &before[i]);
    }
    sigprocmask(SIG_BLOCK, &stops, &unblocked);

    Typed typed = {setup, client, output_make(setup, client), buffer_make(INPUT_BYTES),
                   false, false};
    client_set_view(client, output_view(&typed.output), false);
    client->has_input = true;
    begin(client, context);
    bool wants_screen = converse(&typed, &unblocked);
    if (typed.output.prompting)
        client_say(client, LINE_NOTICE, "%s", "");
    output_flush(&typed.output);
    client->has_input = false;
    client_set_view(client, (View){0}, false);
    output_free(&typed.output);
    buffer_free(&typed.input);

    sigprocmask(SIG_SETMASK, &unblocked, NULL);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        sigaction(stop_signals[i], &before[i], NULL);
    return wants_screen;
}
