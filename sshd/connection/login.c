#include "sshd/connection/login.h"

#include <inttypes.h>
#include <libssh/server.h>
#include <strings.h>

#include "base/random.h"
#include "base/text.h"

/* A bad signature reaches no callback, so packets are counted too. */
enum { PACKETS_BEFORE_LOGIN = 16, PACKETS_A_TRY = 3 };

static bool take_try(Login *login)
{
    login->tries++;
    return !login->done && (login->most_tries == 0 || login->tries <= login->most_tries);
}

static bool asks_to_be_guest(const Login *login, const char *name)
{
    return !login->members && strcasecmp(name, "guest") == 0;
}

static int admit(Login *login, const char *name, const Fingerprint *key, bool guest)
{
    login->identity = (Identity){.key = *key, .guest = guest};
    text_copy(login->identity.name, sizeof login->identity.name, name);
    login->done = true;
    return SSH_AUTH_SUCCESS;
}

static int admit_guest(Login *login, const char *name)
{
    if (login->members)
        return SSH_AUTH_DENIED;
    uint64_t secret[2];
    random_bytes(secret, sizeof secret);
    Fingerprint key;
    text_format(key.text, sizeof key.text, "guest:%016" PRIx64 "%016" PRIx64, secret[0], secret[1]);
    return admit(login, name, &key, true);
}

/* Clients try this first: if everybody passed, nobody would ever show a key. */
static int on_none(ssh_session session, const char *name, void *context)
{
    (void)session;
    Login *login = context;
    return !login->done && asks_to_be_guest(login, name) ? admit_guest(login, name)
                                                         : SSH_AUTH_DENIED;
}

/* For libraries that know no other way to come without a key. */
static int on_password(ssh_session session, const char *name, const char *password, void *context)
{
    (void)session;
    (void)password;
    return take_try(context) ? admit_guest(context, name) : SSH_AUTH_DENIED;
}

static int on_key(ssh_session session, const char *name, ssh_key key, char state, void *context)
{
    (void)session;
    Login *login = context;
    /* An offer and its proof are one try. */
    bool proved = state == SSH_PUBLICKEY_STATE_VALID;
    Fingerprint fingerprint;
    if (login->done || (!proved && !take_try(login)) || !key_fingerprint(key, &fingerprint) ||
        (login->members && !key_list_has(login->members, &fingerprint)))
        return SSH_AUTH_DENIED;
    /* Anybody can offer anybody's key, so success here only invites the proof. */
    if (!proved)
        return state == SSH_PUBLICKEY_STATE_NONE ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
    return asks_to_be_guest(login, name) ? admit_guest(login, name)
                                         : admit(login, name, &fingerprint, false);
}

void login_begin(Login *login, ssh_session session, const KeyList *members, int64_t most_tries)
{
    *login = (Login){
        .members = members,
        .most_tries = most_tries,
        .callbacks = {.userdata = login,
                      .auth_none_function = on_none,
                      .auth_password_function = on_password,
                      .auth_pubkey_function = on_key},
    };
    ssh_callbacks_init(&login->callbacks);
    ssh_set_server_callbacks(session, &login->callbacks);
    int for_guests = members ? 0 : SSH_AUTH_METHOD_INTERACTIVE | SSH_AUTH_METHOD_PASSWORD;
    ssh_set_auth_methods(session, (int)SSH_AUTH_METHOD_PUBLICKEY | for_guests);
}

bool login_answer(Login *login, ssh_message message)
{
    const char *name = ssh_message_auth_user(message);
    if (ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE || !name || !take_try(login) ||
        admit_guest(login, name) != SSH_AUTH_SUCCESS)
        return false;
    ssh_message_auth_reply_success(message, 0);
    return true;
}

bool login_is_exhausted(const Login *login, uint64_t packets)
{
    uint64_t most_packets = PACKETS_BEFORE_LOGIN + PACKETS_A_TRY * (uint64_t)login->most_tries;
    return !login->done && login->most_tries > 0 &&
           (login->tries > login->most_tries || packets > most_packets);
}
