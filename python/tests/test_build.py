"""The parts of the build hook that a build on Linux does not reach."""

import pathlib
import runpy
import unittest

HOOK = runpy.run_path(str(pathlib.Path(__file__).parents[1] / "hatch_build.py"))


class Build(unittest.TestCase):
    def test_the_macos_tag_follows_the_deployment_target(self):
        for machine, target, tag in (
            ("arm64", "14", "macosx_14_0_arm64"),
            ("arm64", "13.3.1", "macosx_13_0_arm64"),
            ("arm64", "10.9", "macosx_11_0_arm64"),
            ("x86_64", "10.15", "macosx_10_15_x86_64"),
            ("x86_64", "10.9", "macosx_10_12_x86_64"),
        ):
            self.assertEqual(HOOK["macos_tag"](machine, target), tag)
