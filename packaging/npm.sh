#!/bin/sh
# Packs js/ and $BUILD/dungeon.wasm as the npm package $BUILD/dungeon-VERSION.tgz.
set -eu
# shellcheck source=packaging/settings.sh
. packaging/settings.sh

package=$work/npm
rm -rf "$package"
mkdir -p "$package"
cp js/package.json js/README.md js/index.js js/dungeon.js "$BUILD/dungeon.wasm" "$package"
printf 'export const wasmBase64 = "%s";\n' "$(base64 <"$BUILD/dungeon.wasm" | tr -d '\r\n')" >"$package/embedded.js"
npx --yes --package typescript@5.9.3 tsc -p js --outDir "$package"

(cd "$package" && npm pkg set "version=$version" && npm pack --loglevel=error >/dev/null)
mv "$package/dungeon-$version.tgz" "$BUILD"
printf '%s\n' "$BUILD/dungeon-$version.tgz"
