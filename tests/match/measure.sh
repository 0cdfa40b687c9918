#!/bin/sh
# Measures the bot, one engine thinking at a time. docs/bot.md explains the method.
# usage: [TEST_DATA=folder] [GAMES=n] measure.sh BUILD_FOLDER match|ladder|suites|speed
set -eu

engine=$1/rookery-engine
referee=$1/rookery-match
games=${GAMES:-200}
PATH=$PATH:/usr/games

need_data() {
    [ -n "${TEST_DATA:-}" ] && return
    echo "set TEST_DATA to a folder with $1: see docs/bot.md" >&2
    exit 2
}

installed() {
    command -v "$1" >/dev/null && return
    echo "$1: not installed (Debian has a package of that name)"
    return 1
}

rated() {
    echo "$engine,UCI_LimitStrength=true,UCI_Elo=$1"
}

# timed ENGINE OPPONENT
timed() {
    "$referee" --games "$games" --time 3+0.03 --adjudicate \
        --book "$TEST_DATA/books/8moves_v3-1000.epd" "$1" "$2"
}

match() {
    need_data books/8moves_v3-1000.epd
    for opponent in glaurung,Threads=1,OwnBook=false toga2,OwnBook=false \
        'gnuchess --uci,OwnBook=false' ethereal-chess; do
        name=${opponent%%[, ]*}
        installed "$name" || continue
        printf '%s: ' "$name"
        timed "$engine" "$opponent,Hash=16"
    done
}

ladder() {
    for elo in $(seq 600 200 2800); do
        printf '%s v %s: ' "$elo" $((elo - 200))
        "$referee" --games "$games" "$(rated "$elo")" "$(rated $((elo - 200)))"
    done
    [ -n "${TEST_DATA:-}" ] && installed glaurung || return 0
    printf '2800 v glaurung: '
    timed "$(rated 2800)" glaurung,Threads=1,OwnBook=false,Hash=16
}

suites() {
    need_data 'suites/*.epd'
    for suite in "$TEST_DATA"/suites/*.epd; do
        printf '%s: ' "${suite##*/}"
        "$referee" --suite "$suite" "$engine,nodes=200000"
    done
}

# perft_ms PROGRAM DEPTH: the whole run, start-up included.
perft_ms() {
    start=$(date +%s%N)
    printf 'go perft %s\nisready\n' "$2" | "$1" >/dev/null
    echo $((($(date +%s%N) - start) / 1000000))
}

speed() {
    installed stockfish || exit 1
    for program in "$engine" stockfish; do
        idle=$(perft_ms "$program" 1)
        busy=$(perft_ms "$program" 7)
        printf '%s: perft 7 in %s ms; bench ' "${program##*/}" $((busy - idle))
        "$program" bench 2>&1 | grep 'Nodes/second'
    done
}

case ${2:-} in
match) match ;;
ladder) ladder ;;
suites) suites ;;
speed) speed ;;
*)
    echo "usage: measure.sh BUILD_FOLDER match|ladder|suites|speed" >&2
    exit 2
    ;;
esac
