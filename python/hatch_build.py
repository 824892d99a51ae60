"""Has cargo build the shared library, and puts it in the wheel."""

from __future__ import annotations

import json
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


def build_library(source: str, folder: str) -> Path:
    cargo = os.environ.get("CARGO", "cargo")
    if not shutil.which(cargo):
        raise RuntimeError("Building dungeon from source needs Rust's cargo. A wheel does not.")
    command = [cargo, "rustc", "-p", "dungeon", "--lib", "--crate-type", "cdylib", "--release"]
    command += ["--locked", "--no-default-features", "--target-dir", folder]
    command += ["--message-format", "json-render-diagnostics"]
    command += shlex.split(os.environ.get("CARGOFLAGS", ""))
    settings = dict(os.environ)
    if "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
        settings["RUSTFLAGS"] = settings.get("RUSTFLAGS", "") + " -Ctarget-feature=-crt-static"
    output = subprocess.run(command, cwd=source, env=settings, stdout=subprocess.PIPE, check=True)
    messages = map(json.loads, output.stdout.splitlines())
    files = (Path(name) for message in messages for name in message.get("filenames", ()))
    return next(file for file in files if file.suffix in (".so", ".dylib", ".dll"))


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = tempfile.TemporaryDirectory()
        library = build_library(self.root, self.folder.name)
        if version == "editable":
            # The package is then imported from the source tree, so the library must lie there too.
            shutil.copy(library, Path(self.root, "python", "dungeon"))
        else:
            build_data["force_include"][str(library)] = f"dungeon/{library.name}"
        # ctypes needs nothing of the interpreter's own ABI.
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
