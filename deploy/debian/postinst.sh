#!/bin/sh
# Makes the server's user, and restarts a running server after an upgrade. It never starts one:
# opening a port is the operator's decision.
set -e

[ "$1" = configure ] || exit 0
getent passwd rookery >/dev/null ||
    adduser --quiet --system --group --no-create-home --home /var/lib/rookery rookery
if [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    deb-systemd-invoke try-restart rookery.service || true
fi
