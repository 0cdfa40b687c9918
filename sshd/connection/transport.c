#include "sshd/connection/transport.h"

/* For RAND_METHOD, whose successor is a whole provider. */
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/rand.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/array.h"
#include "base/log.h"
#include "base/random.h"
#include "sshd/shared/disconnect.h"

/* libssh passes over the names that it does not know, such as the post-quantum ones before 0.12.
 * Finite-field Diffie-Hellman is left out because a stranger could burn CPU with it. */
#define KEY_EXCHANGES                                                                  \
    "mlkem768x25519-sha256,sntrup761x25519-sha512,sntrup761x25519-sha512@openssh.com," \
    "curve25519-sha256,curve25519-sha256@libssh.org"
#define CIPHERS                                                                    \
    "chacha20-poly1305@openssh.com,aes256-gcm@openssh.com,aes128-gcm@openssh.com," \
    "aes256-ctr,aes128-ctr"
/* The last is for libssh2 and Dropbear, which may have no other. */
#define MACS "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256"
/* These are kinds of signature, so each also covers certificates over such a key. */
#define PLAYER_KEYS                                                               \
    "ssh-ed25519,ecdsa-sha2-nistp256,ecdsa-sha2-nistp384,ecdsa-sha2-nistp521,"    \
    "sk-ssh-ed25519@openssh.com,sk-ecdsa-sha2-nistp256@openssh.com,rsa-sha2-512," \
    "rsa-sha2-256"

/* libssh's own least size for RSA keys is left as it is: it would drop such a login unanswered. */

enum { REHEARSAL_TURNS_MAX = 100 };

static const struct {
    enum ssh_bind_options_e name;
    const void *value;
} options[] = {
    {SSH_BIND_OPTIONS_PROCESS_CONFIG, &(const bool){false}},
    {SSH_BIND_OPTIONS_BANNER, SERVER_SOFTWARE},
    {SSH_BIND_OPTIONS_KEY_EXCHANGE, KEY_EXCHANGES},
    {SSH_BIND_OPTIONS_CIPHERS_C_S, CIPHERS},
    {SSH_BIND_OPTIONS_CIPHERS_S_C, CIPHERS},
    {SSH_BIND_OPTIONS_HMAC_C_S, MACS},
    {SSH_BIND_OPTIONS_HMAC_S_C, MACS},
    {SSH_BIND_OPTIONS_PUBKEY_ACCEPTED_KEY_TYPES, PLAYER_KEYS},
};

ssh_session transport_accept(const Transport *transport, int socket)
{
    ssh_session session = ssh_new();
    if (!session || ssh_bind_accept_fd(transport->bind, session, socket) != SSH_OK ||
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none") != SSH_OK ||
        ssh_options_set(session, SSH_OPTIONS_COMPRESSION_S_C, "none") != SSH_OK) {
        ssh_free(session);
        return NULL;
    }
    ssh_set_blocking(session, 0);
    return session;
}

static ssh_session start_own_client(int socket)
{
    ssh_session client = ssh_new();
    ssh_options_set(client, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_options_set(client, SSH_OPTIONS_HOST, "localhost");
    ssh_options_set(client, SSH_OPTIONS_USER, "nobody");
    ssh_options_set(client, SSH_OPTIONS_SSH_DIR, "/nonexistent");
    ssh_options_set(client, SSH_OPTIONS_KNOWNHOSTS, "/dev/null");
    ssh_options_set(client, SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null");
    ssh_options_set(client, SSH_OPTIONS_KEY_EXCHANGE, KEY_EXCHANGES);
    ssh_options_set(client, SSH_OPTIONS_FD, &socket);
    ssh_set_blocking(client, 0);
    return client;
}

/* The crypto library builds its tables on first use. After one key exchange with itself here,
 * connections share them, where each would otherwise spend time and memory on its own. */
static void rehearse(const Transport *transport)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends) != 0)
        return;
    ssh_session server = transport_accept(transport, ends[0]);
    ssh_session client = server ? start_own_client(ends[1]) : NULL;
    for (int turn = 0; client && turn < REHEARSAL_TURNS_MAX && ssh_connect(client) == SSH_AGAIN;
         turn++)
        ssh_handle_key_exchange(server);
    ssh_free(server);
    ssh_free(client);
    /* Which of these libssh has closed depends on its version. Nothing has reused the numbers. */
    close(ends[0]);
    close(ends[1]);
}

static int draw_random(unsigned char *out, int length)
{
    random_bytes(out, (size_t)length);
    return 1;
}

static int is_seeded(void)
{
    return 1;
}

/* Every packet has random padding. OpenSSL's generator, which the kernel's seeds, would be set up
 * in each connection, and fetched back into the cache for each tick of a clock. */
static void use_kernel_random(void)
{
    static const RAND_METHOD kernel = {
        .bytes = draw_random, .pseudorand = draw_random, .status = is_seeded};
    RAND_set_rand_method(&kernel);
}

bool transport_open(Transport *transport, const char *data)
{
    use_kernel_random();
    ssh_key key = key_load_host(data);
    if (!key)
        return false;
    transport->bind = ssh_bind_new();
    bool ready = transport->bind && key_fingerprint(key, &transport->host_key) &&
                 ssh_bind_options_set(transport->bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK;
    if (!ready)
        ssh_key_free(key);
    for (size_t i = 0; ready && i < COUNT_OF(options); i++)
        ready = ssh_bind_options_set(transport->bind, options[i].name, options[i].value) == SSH_OK;
    if (ready)
        rehearse(transport);
    else
        log_line("rookeryd: libssh cannot be set up: %s",
                 transport->bind ? ssh_get_error(transport->bind) : "out of memory");
    return ready;
}

void transport_close(Transport *transport)
{
    ssh_bind_free(transport->bind);
    transport->bind = NULL;
}
