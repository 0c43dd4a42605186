#!/usr/bin/env bash
# Installs what run.sh needs, generates its clients, and lints and type-checks everything that is not Rust.
# It needs Node.js, Python and Dart but no binary, so it can run beside the build.
set -euo pipefail
shopt -s extglob

cd "$(dirname "$0")/../.."
e2e=$PWD/tests/e2e work=$PWD/target/e2e
mkdir -p "$work/screenshots"

[ -d "$work/venv" ] || python3 -m venv "$work/venv"
export PATH=$work/venv/bin:$e2e/node_modules/.bin:$PATH
pip install --quiet --requirement "$e2e/requirements.txt"
for project in tests/e2e benches/peer src/web; do npm ci --prefix $project --silent --no-audit --no-fund; done

openapi-typescript openapi/openapi.json --output "$e2e/generated/talon.d.ts"
openapi-python-client generate --path openapi/openapi.json --meta none --overwrite --fail-on-warning \
  --output-path "$e2e/generated/talon_client"

sdk/generate.sh --check
node src/web/build.mjs --check
dart format --output none --set-exit-if-changed sdk/dart
dart analyze --fatal-infos sdk/dart

scripts=(src/web/*.{js,mjs} src/web/!(built|node_modules)/*.js src/web/words/*.{mjs,ts} src/web/games/*/*.js sdk/js/{src,test}/* sdk/tests/*.js benches/*.mjs benches/peer/*.{cjs,mjs}
  tests/e2e/{.,scenes,platforms}/*.ts tests/e2e/platforms/app/*.js tests/e2e/oldest-browsers.js examples/expo/{index.ts,src/*})
prettier --print-width 120 --check "${scripts[@]}"
eslint --config "$e2e/eslint.config.js" --max-warnings 0 "${scripts[@]}"
tsc --project "$e2e"
# After the generator, since it installs a copy of the SDK.
npm ci --prefix examples/expo --silent --no-audit --no-fund
tsc --project examples/expo --noEmit
python_files=(examples/*.py benches/*.py sdk/*.py sdk/*/*.py tests/*/*.py)
ruff check --no-cache --config "$e2e/ruff.toml" "${python_files[@]}"
ruff format --no-cache --config "$e2e/ruff.toml" --check "${python_files[@]}"
MYPYPATH=$e2e/generated mypy --strict --follow-imports silent --cache-dir "$work/mypy" "${python_files[@]}"
# It fails if a route has no recipe.
python -B benches/routes.py --help >/dev/null
shellcheck .ci/run examples/*.sh sdk/*.sh sdk/tests/*.sh tests/*.sh tests/*/*.sh
