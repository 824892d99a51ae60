# shellcheck shell=bash
# Installs the tools: Debian packages system-wide, and everything else in $TOOLS.

packages=(
    build-essential clang clang-format libclang-rt-dev tcc cmake pkg-config git shellcheck valgrind
    python3-venv golang-go default-jdk-headless libjna-java mono-mcs mono-runtime gfortran gnucobol
    qemu-user wine wine64 gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
    lld llvm ninja-build musl-tools wasi-libc libclang-rt-14-dev-wasm32 chromium binutils-arm-none-eabi
)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

conda() {
    [ -e "$TOOLS/$1/.complete" ] && return
    rm -rf "${TOOLS:?}/$1"
    micromamba create -y -q -p "$TOOLS/$1" -c conda-forge "${@:2}"
    touch "$TOOLS/$1/.complete"
}
conda targets rust=1.94.0 rust-src=1.94.0 sysroot_linux-64=2.17 cctools_osx-arm64 \
    rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-pc-windows-msvc,wasm32-unknown-unknown}=1.94.0
conda actionlint actionlint
conda old-python python=3.9 pip
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
conda "rust-$oldest" "rust=$oldest"
ln -sfn "rust-$oldest" "$TOOLS/oldest"

[ -x "$TOOLS/python/bin/pip" ] || /usr/bin/python3 -m venv "$TOOLS/python"
pip install -q numpy==2.4.6 matplotlib==3.11.2 ruff==0.17.8 mypy==2.5.0 hatchling==1.33.0 pandas
[ -x "$TOOLS/node/node_modules/.bin/tsc" ] || npm install --silent --prefix "$TOOLS/node" typescript@5

command -v cargo-fuzz >/dev/null || cargo install -q --locked --root "$TOOLS/cargo" cargo-fuzz
