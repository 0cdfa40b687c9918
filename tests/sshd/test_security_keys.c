/* OpenSSH's client logs in through an agent that signs as a FIDO token would. The formats are those
 * of OpenSSH's PROTOCOL.u2f and PROTOCOL.agent. */
#include <arpa/inet.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "base/text.h"
#include "tests/sshd/visit.h"

#define APPLICATION "ssh:"

enum { AGENT_FAILURE = 5, AGENT_LIST = 11, AGENT_KEYS = 12, AGENT_SIGN = 13, AGENT_SIGNATURE = 14 };
enum { MESSAGE_MAX = 4096, TOUCHED = 1 };

typedef struct {
    EVP_PKEY *key;
    bool ecdsa;  /* else Ed25519 */
    bool forger; /* it reports another counter than the one that it signs */
} Token;

static void add_byte(Buffer *out, uint8_t byte)
{
    buffer_add(out, &byte, 1);
}

static void add_number(Buffer *out, size_t number)
{
    buffer_add(out, &(uint32_t){htonl((uint32_t)number)}, sizeof(uint32_t));
}

static void add_string(Buffer *out, const void *bytes, size_t length)
{
    add_number(out, length);
    buffer_add(out, bytes, length);
}

static void add_text(Buffer *out, const char *text)
{
    add_string(out, text, strlen(text));
}

/* Frees `inner`. */
static void add_nested(Buffer *out, Buffer *inner)
{
    add_string(out, buffer_text(inner), buffer_length(inner));
    buffer_free(inner);
}

static void add_integer(Buffer *out, const BIGNUM *integer)
{
    unsigned char bytes[MESSAGE_MAX];
    buffer_add(out, bytes, (size_t)BN_bn2mpi(integer, bytes));
}

static void add_digest(Buffer *out, const void *bytes, size_t length)
{
    unsigned char digest[SHA256_DIGEST_LENGTH];
    buffer_add(out, SHA256(bytes, length, digest), sizeof digest);
}

static Buffer begin_blob(const Token *token)
{
    Buffer blob = buffer_make(MESSAGE_MAX);
    add_text(&blob,
             token->ecdsa ? "sk-ecdsa-sha2-nistp256@openssh.com" : "sk-ssh-ed25519@openssh.com");
    return blob;
}

static void add_public_key(Buffer *out, const Token *token)
{
    unsigned char point[MESSAGE_MAX];
    size_t length = 0;
    EVP_PKEY_get_octet_string_param(token->key, OSSL_PKEY_PARAM_PUB_KEY, point, sizeof point,
                                    &length);
    Buffer blob = begin_blob(token);
    if (token->ecdsa)
        add_text(&blob, "nistp256");
    add_string(&blob, point, length);
    add_text(&blob, APPLICATION);
    add_nested(out, &blob);
}

static void add_bare_signature(Buffer *out, const Token *token, const Buffer *text)
{
    unsigned char bytes[MESSAGE_MAX];
    size_t length = sizeof bytes;
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    EVP_DigestSignInit(context, NULL, token->ecdsa ? EVP_sha256() : NULL, NULL, token->key);
    EVP_DigestSign(context, bytes, &length, (const unsigned char *)buffer_text(text),
                   buffer_length(text));
    EVP_MD_CTX_free(context);
    if (!token->ecdsa) {
        add_string(out, bytes, length);
        return;
    }
    ECDSA_SIG *signature = d2i_ECDSA_SIG(NULL, &(const unsigned char *){bytes}, (long)length);
    Buffer pair = buffer_make(MESSAGE_MAX);
    add_integer(&pair, ECDSA_SIG_get0_r(signature));
    add_integer(&pair, ECDSA_SIG_get0_s(signature));
    add_nested(out, &pair);
    ECDSA_SIG_free(signature);
}

static void add_signature(Buffer *out, const Token *token, const uint8_t *data, size_t length)
{
    const size_t counter = 7;
    Buffer text = buffer_make(MESSAGE_MAX);
    add_digest(&text, APPLICATION, strlen(APPLICATION));
    add_byte(&text, TOUCHED);
    add_number(&text, counter);
    add_digest(&text, data, length);

    Buffer blob = begin_blob(token);
    add_bare_signature(&blob, token, &text);
    add_byte(&blob, TOUCHED);
    add_number(&blob, counter + token->forger);
    add_nested(out, &blob);
    buffer_free(&text);
}

static size_t number_at(const uint8_t *bytes)
{
    uint32_t number;
    memcpy(&number, bytes, sizeof number);
    return ntohl(number);
}

static bool answer_request(int client, const Token *token)
{
    uint8_t request[MESSAGE_MAX];
    if (recv(client, request, 4, MSG_WAITALL) != 4 || number_at(request) > sizeof request ||
        recv(client, request, number_at(request), MSG_WAITALL) <= 0)
        return false;
    Buffer answer = buffer_make(MESSAGE_MAX), framed = buffer_make(MESSAGE_MAX);
    if (request[0] == AGENT_LIST) {
        add_byte(&answer, AGENT_KEYS);
        add_number(&answer, 1);
        add_public_key(&answer, token);
        add_text(&answer, "token");
    } else if (request[0] == AGENT_SIGN) {
        const uint8_t *data = request + 1 + 4 + number_at(request + 1); /* after the key */
        add_byte(&answer, AGENT_SIGNATURE);
        add_signature(&answer, token, data + 4, number_at(data));
    } else {
        add_byte(&answer, AGENT_FAILURE);
    }
    add_nested(&framed, &answer);
    bool sent = descriptor_write_all(client, buffer_text(&framed), buffer_length(&framed));
    buffer_free(&framed);
    return sent;
}

static bool stop_agent(void *pid)
{
    kill(*(pid_t *)pid, SIGKILL);
    return waitpid(*(pid_t *)pid, NULL, 0) > 0;
}

/* Starts an agent for one client, and returns its socket's path. */
static const char *start_agent(const Token *token)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_copy(address.sun_path, sizeof address.sun_path, test_path("agent"));
    unlink(address.sun_path);
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(listener, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listener, 1), 0);
    pid_t *pid = test_memory(sizeof *pid);
    *pid = fork();
    assert_true(*pid >= 0);
    if (*pid == 0) {
        for (int client = accept(listener, NULL, NULL); answer_request(client, token);)
            continue;
        _exit(0);
    }
    close(listener);
    test_defer(stop_agent, pid);
    return test_path("agent");
}

static Run whoami(const Server *server, const char *name, const Token *token)
{
    const char *flags = test_text("-o PubkeyAuthentication=yes -o IdentitiesOnly=no "
                                  "-o IdentityFile=none -o IdentityAgent=%s",
                                  shell_word(start_agent(token)));
    return visit_with_ssh(server, (Login){.name = name, .keyless = true, .ssh_flags = flags});
}

static bool free_key(void *key)
{
    EVP_PKEY_free(key);
    return true;
}

static void check_token(Token token)
{
    test_defer(free_key, token.key);
    Server *server = server_start("");
    assert_contains(assert_status(whoami(server, "alice", &token), 0), "you are alice");
    assert_contains(assert_status(whoami(server, "other", &token), 0), "you are alice");

    /* libssh may leave a bad signature unanswered, until the time to log in is up. */
    server->flags = "--login-seconds 1";
    server_restart(server);
    token.forger = true;
    assert_lacks(whoami(server, "alice", &token).output, "you are alice");
}

static void an_ed25519_security_key_is_an_account(void **state)
{
    (void)state;
    check_token((Token){.key = EVP_PKEY_Q_keygen(NULL, NULL, "ED25519")});
}

static void an_ecdsa_security_key_is_an_account(void **state)
{
    (void)state;
    check_token((Token){.key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256"), .ecdsa = true});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_ed25519_security_key_is_an_account),
        TEST(an_ecdsa_security_key_is_an_account),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
