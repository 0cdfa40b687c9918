#!/bin/sh
# Regenerates the evaluation's weights from nothing but the schoolbook piece values: each round
# plays games with the weights so far, and fits new ones to the latest games.
# usage: train.sh BUILD_FOLDER
set -eu

trainer=$1/rookery-train
games=$1/selfplay
weights=chess/engine/eval/weights.c

fit() {
    "$trainer" fit "$@" >"$games/weights.c"
    cp "$games/weights.c" "$weights"
    make --no-print-directory "$trainer"
}

# round NUMBER GAMES NODES: two processes play GAMES each.
round() {
    echo "round $1: 2 x $2 games at $3 nodes a move"
    "$trainer" play "$2" "$3" "${1}1" >"$games/$1-a.games" &
    "$trainer" play "$2" "$3" "${1}2" >"$games/$1-b.games"
    wait $!
}

mkdir -p "$games"
fit
round 1 1000 400
fit "$games"/1-*.games
round 2 1500 600
fit "$games"/2-*.games
round 3 1000 1000
fit "$games"/[23]-*.games
round 4 3700 1000
fit "$games"/[234]-*.games
