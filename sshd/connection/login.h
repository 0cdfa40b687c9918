/* Who is this? A proved key is an account; anybody else is a guest, except in a private club. */
#pragma once

#include <libssh/callbacks.h>
#include <stdbool.h>
#include <stdint.h>

#include "sshd/connection/keys.h"

enum { LOGIN_NAME_SIZE = 64 };

typedef struct {
    Fingerprint key; /* for a guest, "guest:" and a secret that lasts for the connection */
    bool guest;
    char name[LOGIN_NAME_SIZE]; /* as the client sent it, cut to fit: never show or log it */
} Identity;

typedef struct {
    bool done;
    Identity identity;
    int64_t tries, most_tries;
    const KeyList *members;
    struct ssh_server_callbacks_struct callbacks;
} Login;

/* Answers the client's attempts from now on. `members` is NULL unless the club is private. */
void login_begin(Login *login, ssh_session session, const KeyList *members, int64_t most_tries);

/* Answers an attempt that libssh has no callback for. Returns false to refuse it. */
bool login_answer(Login *login, ssh_message message);

/* Whether the client has used up its tries, having sent `packets` in all. */
bool login_is_exhausted(const Login *login, uint64_t packets);
