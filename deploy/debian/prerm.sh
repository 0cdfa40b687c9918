#!/bin/sh
# Stops the server on removal. The games in /var/lib/rookery are never deleted.
set -e

if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
    deb-systemd-invoke stop rookery.service || true
    systemctl --quiet disable rookery.service || true
fi
