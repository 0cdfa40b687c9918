#include "tests/bench/crowd.h"

#include <poll.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/array.h"
#include "base/now.h"
#include "base/text.h"
#include "tests/bench/report.h"

enum { COLUMNS = 80, ROWS = 24, EVENTS_MAX = 32, SETTLE_PATIENCE_US = 60 * 1000 * 1000 };

Crowd crowd_make(void)
{
    return (Crowd){.epoll = epoll_create1(EPOLL_CLOEXEC)};
}

void crowd_free(Crowd *crowd)
{
    close(crowd->epoll);
}

static void on_output(void *context, const char *bytes, size_t length)
{
    Client *client = context;
    client->bytes += length;
    client->changed = true;
    if (client->typed)
        buffer_add(&client->dial.output, bytes, length);
    else
        vterm_input_write(client->terminal, bytes, length);
}

static bool shows_awaited(const Client *client)
{
    if (client->typed)
        return strstr(buffer_text(&client->dial.output), client->awaited);
    char text[ROWS * COLUMNS * 4];
    size_t length = vterm_screen_get_text(vterm_obtain_screen(client->terminal), text, sizeof text,
                                          (VTermRect){.end_row = ROWS, .end_col = COLUMNS});
    return memmem(text, LESSER(length, sizeof text), client->awaited, strlen(client->awaited));
}

static void watch(const Crowd *crowd, Client *client, uint32_t events)
{
    if (events == client->watched)
        return;
    int change = client->watched ? EPOLL_CTL_MOD : EPOLL_CTL_ADD;
    epoll_ctl(crowd->epoll, events ? change : EPOLL_CTL_DEL, client->dial.socket,
              &(struct epoll_event){events, {.ptr = client}});
    client->watched = events;
}

static void stop_awaiting(Crowd *crowd, Client *client)
{
    crowd->awaiting -= client->awaited[0] != '\0';
    client->awaited[0] = '\0';
}

/* Follows every call into libssh, any of which may have read. */
static void take_stock(Crowd *crowd, Client *client)
{
    if (client->dial.state != DIAL_ENDED) {
        watch(crowd, client, dial_wants_to_write(&client->dial) ? EPOLLIN | EPOLLOUT : EPOLLIN);
    } else if (client->watched) {
        watch(crowd, client, 0);
        crowd->dropped++;
    }
    bool seen = client->changed && client->awaited[0] && shows_awaited(client);
    client->changed = false;
    if (seen) {
        client->seen_at = now_us();
        stop_awaiting(crowd, client);
        if (client->on_seen)
            client->on_seen(client);
    }
}

void crowd_turn(Crowd *crowd, int64_t until)
{
    struct epoll_event events[EVENTS_MAX];
    int count = epoll_wait(crowd->epoll, events, EVENTS_MAX, 0);
    int64_t wait = until - now_us();
    /* epoll's own timeout is in whole milliseconds, which would make moves late. */
    if (count == 0 && wait > 0 &&
        ppoll(&(struct pollfd){crowd->epoll, POLLIN, 0}, 1,
              &(struct timespec){wait / 1000000, wait % 1000000 * 1000}, NULL) > 0)
        count = epoll_wait(crowd->epoll, events, EVENTS_MAX, 0);
    for (int i = 0; i < count; i++) {
        Client *client = events[i].data.ptr;
        if (client->watched) {
            dial_step(&client->dial, DIAL_ENDED);
            take_stock(crowd, client);
        }
    }
}

void crowd_run_for(Crowd *crowd, int64_t duration)
{
    for (int64_t until = now_us() + duration; now_us() < until;)
        crowd_turn(crowd, until);
}

void crowd_settle(Crowd *crowd, size_t most)
{
    for (int64_t until = now_us() + SETTLE_PATIENCE_US; crowd->awaiting > most;) {
        if (now_us() >= until)
            give_up("%zu clients never saw what they waited for; %zu were dropped", crowd->awaiting,
                    crowd->dropped);
        crowd_turn(crowd, until);
    }
}

void client_await(Crowd *crowd, Client *client, const char *text)
{
    stop_awaiting(crowd, client);
    text_copy(client->awaited, sizeof client->awaited, text);
    crowd->awaiting++;
}

void client_connect(Crowd *crowd, Client *client, uint16_t port, const char *awaited)
{
    if (!client->typed) {
        client->terminal = vterm_new(ROWS, COLUMNS);
        vterm_set_utf8(client->terminal, 1);
        vterm_screen_reset(vterm_obtain_screen(client->terminal), 1);
    }
    client_await(crowd, client, awaited);
    client->dialled_at = now_us();
    dial_open(&client->dial, &(DialOptions){
                                 .port = port,
                                 .name = client->name,
                                 .key = client->key,
                                 .term = client->typed ? NULL : "xterm-256color",
                                 .columns = COLUMNS,
                                 .rows = ROWS,
                                 .command = client->command[0] ? client->command : NULL,
                                 .on_output = on_output,
                                 .context = client,
                             });
    dial_step(&client->dial, DIAL_ENDED);
    take_stock(crowd, client);
}

void client_disconnect(Crowd *crowd, Client *client)
{
    watch(crowd, client, 0);
    stop_awaiting(crowd, client);
    dial_close(&client->dial);
    if (client->terminal)
        vterm_free(client->terminal);
    client->terminal = NULL;
}

void client_type(Crowd *crowd, Client *client, const char *keys)
{
    dial_type(&client->dial, keys);
    take_stock(crowd, client);
}

void client_stop_reading(Crowd *crowd, Client *client)
{
    watch(crowd, client, 0);
}
