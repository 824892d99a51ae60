"""The PyInstaller hook, which adds the bundled library to a frozen application."""

from PyInstaller.utils.hooks import collect_dynamic_libs  # type: ignore

binaries = collect_dynamic_libs("dungeon")
