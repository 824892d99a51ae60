"""Calls in a process that has little memory to spare."""

import subprocess
import sys
import unittest

# Runs the first argument, limits the address space, and names the exception of each other argument.
SCRIPT = """
import resource, sys
import dungeon, numpy as np

spare, set_up, *calls = sys.argv[1:]
exec(set_up)
with open("/proc/self/statm") as sizes:
    limit = int(sizes.read().split()[0]) * resource.getpagesize() + int(spare)
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
for call in calls:
    try:
        print(eval(f"dungeon.{call}") is not None and "solved")
    except BaseException as error:
        print(type(error).__name__)
"""


def outcomes(spare_mb, set_up, *calls):
    command = [sys.executable, "-c", SCRIPT, str(spare_mb * 10**6), set_up, *calls]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split()


@unittest.skipUnless(sys.platform == "linux", "the limit on memory needs Linux")
class Memory(unittest.TestCase):
    def test_a_lack_of_memory_raises_memory_error(self):
        set_up = "row = np.zeros((1, 10**8), 'i4'); narrow = row.view('i1')[:, ::4]; "
        set_up += "moves = 'R' * (10**8 - 1)"
        calls = (
            "route(row)",
            "table(row)",
            "exit_hp(row, 1)",
            "route_health(row, moves, 1)",
            "route_min_hp(narrow, moves)",
            "min_hp(narrow)",
            "batch(row.reshape(-1, 1, 1))",
            "route_min_hp(row, moves)",
        )
        self.assertEqual(outcomes(50, set_up, *calls), ["MemoryError"] * len(calls))
        # There is space for the letters once, but not twice.
        self.assertEqual(outcomes(150, set_up, "route_min_hp(row, moves)"), ["solved"])
        self.assertEqual(outcomes(150, set_up, "route(row)"), ["MemoryError"])

    def test_naming_a_wall_does_not_copy_the_grid(self):
        set_up = "rooms = np.zeros((20_000, 20_000), 'i4'); rooms[0, 9] = dungeon.WALL"
        call = "route_min_hp(rooms, 'R' * 19_999 + 'D' * 19_999)"
        self.assertEqual(outcomes(40, set_up, call), ["NoRouteError"])

    def test_naming_a_bad_room_does_not_copy_the_grid(self):
        set_up = "rooms = np.zeros((6000, 6000), 'f4'); rooms[-1, -9] = np.nan; "
        set_up += "masked = np.ma.masked_invalid(rooms)"
        found = outcomes(30, set_up, "min_hp(rooms)", "batch(rooms[None])", "min_hp(masked)")
        self.assertEqual(found, ["TypeError", "TypeError", "ValueError"])
