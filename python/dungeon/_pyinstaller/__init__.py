"""Tells PyInstaller where the package's hook is. pyproject.toml names this entry point."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
