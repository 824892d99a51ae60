"""Has cargo build the shared library, and puts it in the wheel."""

from __future__ import annotations

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def platform_tag() -> str:
    if sys.platform == "darwin":
        # Python may be built for both architectures, but the library is for this one.
        return f"macosx_11_0_{platform.machine()}"
    return re.sub("[-.]", "_", sysconfig.get_platform())


def environment() -> dict[str, str]:
    """Cargo's environment. On musl, a shared library must be asked for."""
    settings = dict(os.environ)
    if "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
        flag = "-Ctarget-feature=-crt-static"
        if "CARGO_ENCODED_RUSTFLAGS" in settings:
            flags = [*filter(None, settings["CARGO_ENCODED_RUSTFLAGS"].split("\x1f")), flag]
            settings["CARGO_ENCODED_RUSTFLAGS"] = "\x1f".join(flags)
        else:
            settings["RUSTFLAGS"] = f"{settings.get('RUSTFLAGS', '')} {flag}"
    return settings


def build_library(source: str, folder: str) -> Path:
    cargo = os.environ.get("CARGO", "cargo")
    if not shutil.which(cargo):
        raise RuntimeError("Building dungeon from source needs Rust's cargo. A wheel does not.")
    flags = shlex.split(os.environ.get("CARGOFLAGS", ""))
    # Cargo refuses a flag that is given twice.
    flags += [
        flag for flag in ("--release", "--locked", "--no-default-features") if flag not in flags
    ]
    command = [cargo, "rustc", "-p", "dungeon", "--lib", "--crate-type", "cdylib", *flags]
    command += ["--config", "packaging/profile.toml", "--target-dir", folder]
    if platform.machine().lower() in ("x86_64", "amd64"):
        # packaging/build.sh says why.
        command += ["--", "-Cllvm-args=-x86-branches-within-32B-boundaries"]
    subprocess.run(command, cwd=source, env=environment(), check=True)

    # It lies one level deeper if cargo was given a target.
    for file in *Path(folder).glob("release/*"), *Path(folder).glob("*/release/*"):
        if file.suffix in (".so", ".dylib", ".dll") and can_be_loaded(file):
            return file
    raise RuntimeError(
        "Cargo built no library that this Python can load. If CARGO_BUILD_TARGET, CARGOFLAGS or "
        "cargo's config names a target for another machine, leave that out."
    )


def can_be_loaded(library: Path) -> bool:
    """It is tried in another process, since Windows could not delete a library in use."""
    script = "import ctypes, sys; ctypes.CDLL(sys.argv[1])"
    return subprocess.run([sys.executable, "-c", script, library], check=False).returncode == 0


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        library = build_library(self.root, self.folder.name)
        if version == "editable":
            # The package is then imported from the source tree, so the library must lie there too.
            # It must be a new file: writing over the old one would crash a Python that has it loaded.
            inside = Path(self.root, "python", "dungeon", library.name)
            inside.unlink(missing_ok=True)
            shutil.copy(library, inside)
        else:
            build_data["force_include"][str(library)] = f"dungeon/{library.name}"
        # ctypes needs nothing of the interpreter's own ABI.
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
