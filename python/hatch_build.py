"""The Hatch build hook, which builds the shared library with cargo and adds it to the wheel."""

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
        # Python may be a universal binary, but the library is built only for this architecture.
        return macos_tag(platform.machine(), os.environ.get("MACOSX_DEPLOYMENT_TARGET") or "11.0")
    return re.sub("[-.]", "_", sysconfig.get_platform())


def macos_tag(machine: str, deployment_target: str) -> str:
    """Returns the tag for the macOS version that rustc builds for, given this deployment target."""
    major, minor, *_ = map(int, f"{deployment_target}.0".split("."))
    major, minor = max((major, minor), (11, 0) if machine == "arm64" else (10, 12))
    # From macOS 11 on, pip accepts only tags whose minor version is 0.
    return f"macosx_{major}_{minor if major == 10 else 0}_{machine}"


def environment(source: str) -> dict[str, str]:
    """Returns cargo's environment. On musl, a shared library needs an extra flag."""
    settings = dict(os.environ)
    if "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
        settings["RUSTC_WORKSPACE_WRAPPER"] = str(Path(source, "packaging", "rustc-wrapper.sh"))
        settings["DUNGEON_RUSTC_FLAG"] = "-Ctarget-feature=-crt-static"
    return settings


def build_library(source: str, folder: str) -> Path:
    cargo = os.environ.get("CARGO", "cargo")
    if not shutil.which(cargo):
        raise RuntimeError("Building dungeon from source needs Rust's cargo. A wheel does not.")
    flags = shlex.split(os.environ.get("CARGOFLAGS", ""))
    # Cargo rejects a flag that is given twice.
    flags += [
        flag for flag in ("--release", "--locked", "--no-default-features") if flag not in flags
    ]
    command = [cargo, "rustc", "-p", "dungeon", "--lib", "--crate-type", "cdylib", *flags]
    command += ["--config", "packaging/profile.toml", "--target-dir", folder]
    if platform.machine().lower() in ("x86_64", "amd64"):
        # See packaging/build.sh for the reason.
        command += ["--", "-Cllvm-args=-x86-branches-within-32B-boundaries"]
    subprocess.run(command, cwd=source, env=environment(source), check=True)

    # The library is one folder deeper if cargo was given a target.
    for file in *Path(folder).glob("release/*"), *Path(folder).glob("*/release/*"):
        if file.suffix in (".so", ".dylib", ".dll") and can_be_loaded(file):
            return file
    raise RuntimeError(
        "Cargo built no library that this Python can load. If CARGO_BUILD_TARGET, CARGOFLAGS or "
        "cargo's config names a target for another machine, remove it."
    )


def can_be_loaded(library: Path) -> bool:
    """Tries to load the library in a subprocess, because Windows cannot delete a loaded DLL."""
    script = "import ctypes, sys; ctypes.CDLL(sys.argv[1])"
    return subprocess.run([sys.executable, "-c", script, library], check=False).returncode == 0


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        library = build_library(self.root, self.folder.name)
        if version == "editable":
            # An editable package is imported from the source tree, so copy the library there.
            # Unlink the old file first: overwriting it would crash a Python that has it loaded.
            inside = Path(self.root, "python", "dungeon", library.name)
            inside.unlink(missing_ok=True)
            shutil.copy(library, inside)
        else:
            build_data["force_include"][str(library)] = f"dungeon/{library.name}"
        # ctypes does not depend on the interpreter's ABI.
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
