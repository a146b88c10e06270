#!/usr/bin/env bash
# Does what a stranger would with the last commit: uses it through FetchContent, and clones it and
# runs the README's two commands with an empty tool cache.
set -euo pipefail
repository=$(git rev-parse --show-toplevel)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill -- "-$server"; echo "The clone is in $work"' EXIT
export CLEW_CACHE=$work/cache

git clone --quiet "file://$repository" "$work/clew"
cd "$work/clew"

set -m # In a group of its own, so that all that it starts ends with it.
./dev serve 0 >"$work/serve.log" </dev/null &
server=$!
set +m
until address=$(grep -o 'http://127[^ ]*' "$work/serve.log"); do
  kill -0 "$server"
  sleep 2
done
curl --silent --fail "$address" | grep '<title>Clew'
./dev test

# shellcheck source=tools/toolchain.sh
source tools/toolchain.sh
need_compilers
need_sources
cp -r tests/package/consumer "$work/consumer"
cmake -S "$work/consumer" -B "$work/built" --log-level=WARNING "-DCMAKE_CXX_COMPILER=$(system_compiler)" \
  "-DCLEW_URL=file://$repository" "-DCLEW_TAG=$(git rev-parse HEAD)"
cmake --build "$work/built" --parallel "$(getconf _NPROCESSORS_ONLN)"
read -r hash _ < <("$work/built/consumer")
build/native/clew generate --size 40x30 --generator wilson --format graph | grep -c "\"$hash\""
kill -- "-$server"
trap - EXIT
cd "$repository"
rm -rf "$work"
say "A fresh clone serves and passes its tests, and FetchContent works"
