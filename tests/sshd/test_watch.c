#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/array.h"
#include "base/random.h"
#include "sshd/connection/watch.h"
#include "tests/support/test.h"

enum { PAIRS = 6, POLLS = 8, ROUNDS = 2000, AT_ONCE = 0 };

static void open_pair(int ends[2])
{
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends), 0);
}

static void close_pair(const int ends[2])
{
    close(ends[0]);
    close(ends[1]);
}

static void disturb(Rng *rng, Watch *watch, int ends[2])
{
    char byte = 0;
    switch (rng_below(rng, 4)) {
    case 0:
        send(ends[1], &byte, 1, MSG_NOSIGNAL);
        break;
    case 1:
        recv(ends[0], &byte, 1, 0);
        break;
    case 2:
        shutdown(ends[1], SHUT_RDWR);
        break;
    default:
        close_pair(ends);
        open_pair(ends);
        watch_forget(watch);
    }
}

/* Descriptors are left out, listed twice, wanted for other things, hung up on and replaced. */
static void a_watch_answers_as_poll_does(void **state)
{
    (void)state;
    static const short wishes[] = {0, POLLIN, POLLOUT, POLLIN | POLLOUT};
    Rng rng = {1};
    Watch watch;
    assert_true(watch_open(&watch));
    int pairs[PAIRS][2];
    for (size_t i = 0; i < PAIRS; i++)
        open_pair(pairs[i]);
    struct pollfd asked[POLLS], polled[POLLS];
    for (size_t i = 0; i < POLLS; i++)
        asked[i] = (struct pollfd){.fd = -1};
    for (int round = 0; round < ROUNDS; round++) {
        disturb(&rng, &watch, pairs[rng_below(&rng, PAIRS)]);
        uint32_t pair = rng_below(&rng, PAIRS + 1);
        asked[rng_below(&rng, POLLS)] = (struct pollfd){
            pair < PAIRS ? pairs[pair][0] : -1, wishes[rng_below(&rng, COUNT_OF(wishes))], 0};
        memcpy(polled, asked, sizeof asked);
        assert_true(poll(polled, POLLS, 0) >= 0);
        assert_true(watch_wait(&watch, asked, POLLS, AT_ONCE));
        assert_memory_equal(asked, polled, sizeof asked);
    }
    for (size_t i = 0; i < PAIRS; i++)
        close_pair(pairs[i]);
    close(watch.epoll);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_watch_answers_as_poll_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
