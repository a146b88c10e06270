#!/usr/bin/env bash
# Fuzzes each target for so many seconds, so many at a time: run.sh SECONDS JOBS [TARGET...]
# Corpora grow in build/fuzz/corpus, from the seeds in tests/fixtures/fuzz. Findings go beside them.
set -euo pipefail
seeds=tests/fixtures/fuzz

fuzz_one() {
  local corpus=build/fuzz/corpus/$2
  mkdir -p "$corpus"
  if CLEW_FUZZ_TARGET=$2 build/fuzz/tests/clew_fuzz -max_total_time="$1" -max_len=2048 -timeout=60 \
    -rss_limit_mb=3000 -artifact_prefix="$corpus-" "$corpus" "$seeds/$2" >"$corpus.log" 2>&1; then
    echo "$2: $(tail -1 "$corpus.log")"
  else
    echo "$2: a finding; see $corpus.log"
    return 1
  fi
}
export -f fuzz_one
export seeds

if [ $# -gt 2 ]; then printf '%s\n' "${@:3}"; else ls "$seeds"; fi | xargs -P "$2" -n 1 bash -c 'fuzz_one "$@"' _ "$1"
