#!/bin/sh
# Prints a manual page, with its line "@HELP@" replaced by the lists in PROGRAM --help, so that the
# two cannot drift apart.
# Usage: expand.sh PAGE PROGRAM VERSION
set -eu

help=$("$2" --help)

sed "s/@VERSION@/$3/; /^@HELP@\$/,\$d" "$1"
# After the usage: "  term  meaning" is an entry, and "Title:" is a heading.
printf '%s\n' "$help" | sed -E '
    1,/^$/d
    /^$/s/.*/.PP/
    s/\\/\\e/g
    s/-/\\-/g
    s/^ {3,}//
    s/^  ([^ ]+( [^ ]+)*) {2,}(.*)/.TP\n\\fB\1\\fR\n\\\&\3/
    s/^  ([^ ]+ [^ ]+) (.*)/.TP\n\\fB\1\\fR\n\\\&\2/
    s/^  (.*)/.TP\n\\fB\1\\fR\n\\\&/
    s/^([A-Z][^.]*):$/.SS \1/'
sed '1,/^@HELP@$/d' "$1"
