#!/bin/sh
# Fails on an #include that goes against the way the folders depend on each other.
set -u

# What a file may include beyond base/ and libc: project folders, then libraries.
allowed() {
    case $1 in
    base/*) echo 'seccomp' ;;
    chess/engine/*) echo 'chess/' ;;
    chess/*) echo 'chess/(rules|notation|game|club|pgn|study)/' ;;
    store/*) echo 'store/|chess/|sqlite3' ;;
    session/protocol/*) echo 'session/protocol/|chess/' ;;
    session/*) echo 'session/|chess/|n?curses|term\.h' ;;
    sshd/hub/*) echo 'sshd/hub/|sshd/config|chess/|store/|session/protocol/' ;;
    sshd/*) echo 'sshd/|chess/|store/|session/protocol/|libssh/' ;;
    *) echo '.' ;;
    esac
}

status=0
for file; do
    if grep -HnE '^#include ("|<(seccomp|sqlite3|n?curses|term\.h|libssh/))' "$file" |
        grep -vE "#include [\"<](base/|$(allowed "$file"))"; then
        status=1
    fi
done
[ "$status" -eq 0 ] || echo "these includes cross a layer: see docs/architecture.md" >&2
exit "$status"
