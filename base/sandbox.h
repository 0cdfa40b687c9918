/* Shuts a process in for good: no privileges, capped resources, and a seccomp allow-list.
 * Inside, it can use the descriptors that it has or is handed, and nothing else. Opening a file
 * or a socket fails with EPERM; starting a program or tracing a process kills it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    SANDBOX_SESSION,    /* also passes descriptors and controls its terminal */
    SANDBOX_ENGINE,     /* only reads, writes and computes */
    SANDBOX_CONNECTION, /* also passes descriptors, uses its socket and resizes a pty */
} SandboxProfile;

enum { SANDBOX_INSTRUCTIONS_MAX = 256 };

/* A profile compiled to BPF. */
typedef struct {
    SandboxProfile profile;
    uint16_t length;
    uint64_t instructions[SANDBOX_INSTRUCTIONS_MAX];
} Sandbox;

/* Enters `profile`; root becomes `nobody`. Load whatever needs a file (terminfo, the locale, the
 * time zone) first. Returns false, with errno set, if the sandbox is not closed: then exit. */
bool sandbox_enter(SandboxProfile profile);

/* The two halves of sandbox_enter, for a parent that compiles once for all its children. */
bool sandbox_compile(Sandbox *sandbox, SandboxProfile profile);
bool sandbox_close(const Sandbox *sandbox);
