#!/bin/sh
# Runs each fuzzer for some seconds, on a corpus that is kept beside it and grows from run to run.
# Usage: run.sh SECONDS FUZZER...
set -u

seconds=$1
shift
status=0
for fuzzer; do
    name=${fuzzer##*/fuzz_}
    corpus=$fuzzer.corpus
    mkdir -p "$corpus"
    number=0
    while IFS= read -r seed; do
        number=$((number + 1))
        printf '%b' "$seed" >"$corpus/seed$number"
    done <"tests/fuzz/seeds/$name"

    if "$fuzzer" -max_total_time="$seconds" -max_len=6000 -timeout=20 \
        -artifact_prefix="$fuzzer." "$corpus" >"$fuzzer.log" 2>&1; then
        echo "ok      $name: $(tail -n 1 "$fuzzer.log")"
    else
        echo "FAILED  $name"
        grep -v '^#[0-9]*	' "$fuzzer.log" | tail -n 60
        status=1
    fi
done
exit "$status"
