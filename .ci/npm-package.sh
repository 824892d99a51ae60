# shellcheck shell=bash
# Installs the npm package in a new project, and uses it from Node, TypeScript and Vite.

use_cross_toolchain
export CHECKOUT=$WORK/npm-checkout
make -s npm BUILD="$CHECKOUT/build"
mkdir "$WORK/npm-project"
cd "$WORK/npm-project" || exit
echo '{ "private": true, "type": "module" }' >package.json
quietly bash -ec "$(blocks js/README.md 'sh tested')"
quietly npm install --save-dev typescript@5.9.3 vite@8.4.6 esbuild@0.28.2

echo '-- Node'
blocks js/README.md js >main.js
prints_answers 1 node main.js

echo '-- strict TypeScript'
cp "$ROOT/js/tests/types.ts" .
npx tsc --strict --target es2022 --lib es2022 --module nodenext types.ts
node types.js
npx tsc --strict --target es2022 --module esnext --moduleResolution bundler --noEmit types.ts

echo '-- Vite'
echo '<!doctype html><script type="module" src="./main.js"></script>' >index.html
page_logs 'Least starting health: 11' node_modules/.bin/vite --host 127.0.0.1
quietly npx vite build
page_logs 'Least starting health: 11' node_modules/.bin/vite preview --host 127.0.0.1

echo '-- bundled for ES2015'
npx esbuild --bundle --target=es2015 --format=esm --log-level=error --outfile=bundle.js <<<'export * from "dungeon";'
sed 's|from "dungeon"|from "./bundle.js"|' main.js >bundled.js
prints_answers 1 node bundled.js

echo '-- make clean removes the package'
make -s -C "$ROOT" clean BUILD="$CHECKOUT/build"
has_no_files "$CHECKOUT/build"
