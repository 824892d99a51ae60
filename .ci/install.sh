# shellcheck shell=bash
# Installs the tools: Debian packages system-wide, and everything else in $TOOLS.

packages=(
    build-essential clang libclang-rt-dev tcc cmake libeigen3-dev pkg-config git valgrind
    python3-venv libpython3.11 golang-go mono-mcs mono-runtime gfortran gnucobol
    qemu-user wine wine64 gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    gcc-i686-linux-gnu libc6-dev-i386-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross
    lld llvm ninja-build musl-tools wasi-libc libclang-rt-14-dev-wasm32 chromium binutils-arm-none-eabi
)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

# conda NAME ARGUMENT...: creates an environment, unless it exists and no pinned version has changed.
conda() {
    local wanted
    wanted=$(echo "$@" && cat scripts/environment.yml)
    [ "$(cat "$TOOLS/$1/.complete" 2>/dev/null)" != "$wanted" ] || return 0
    rm -rf "${TOOLS:?}/$1"
    quietly micromamba create -y -p "$TOOLS/$1" -c conda-forge "${@:2}"
    echo "$wanted" >"$TOOLS/$1/.complete"
}
conda targets rust=1.94.0 rust-src=1.94.0 sysroot_linux-64=2.17 cctools_osx-arm64 \
    rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-pc-windows-msvc,wasm32-unknown-unknown}=1.94.0
conda pinned --file scripts/environment.yml
conda java openjdk=22
conda old-python python=3.9 pip
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
conda "rust-$oldest" "rust=$oldest"
ln -sfn "rust-$oldest" "$TOOLS/oldest"

command -v cargo-fuzz >/dev/null || cargo install -q --locked --root "$TOOLS/cargo" cargo-fuzz
