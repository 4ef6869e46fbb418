"""A simulated Xbox 360 controller, for programs that preload umockdev.

It prints the folder to give them as UMOCKDEV_DIR. Then it obeys one line of input at a time and
answers each with an empty line: `plug`, `unplug`, or `TYPE CODE VALUE...` for evdev events that
set one button or axis to each value in turn.
"""

import os
import struct
import sys
import tempfile
from collections.abc import Iterable

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev

NODE = "/dev/input/event9"
PATH = "/devices/virtual/input/input9/event9"
DEVICE = f"""P: {PATH}
N: input/event9
E: DEVNAME={NODE}
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
E: MAJOR=13
E: MINOR=73
E: SUBSYSTEM=input
A: dev=13:73
"""

BUTTONS = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, *range(0x13A, 0x13F)]
AXES = {
    **dict.fromkeys([0, 1, 3, 4], (-32768, 32767)),
    **dict.fromkeys([2, 5], (0, 255)),
    **dict.fromkeys([16, 17], (-1, 1)),
}


def mask(codes: Iterable[int], size: int) -> bytes:
    return sum(1 << code for code in codes).to_bytes(size, "little")


def ioctl_answers() -> str:
    """What the kernel would say about the device: request, result and data."""
    answers = [
        ("EVIOCGID", 0, struct.pack("<4H", 3, 0x45E, 0x28E, 0x114)),
        ("EVIOCGNAME", 14, struct.pack("128s", b"Simulated pad")),
        ("EVIOCGBIT(1)", 96, mask(BUTTONS, 96)),
        ("EVIOCGBIT(3)", 8, mask(AXES, 8)),
        ("EVIOCGBIT(21)", 16, bytes(16)),
        ("EVIOCGKEY", 96, bytes(96)),
    ]
    for axis, limits in AXES.items():
        answers.append((f"EVIOCGABS({axis})", 0, struct.pack("<6i", 0, *limits, 0, 0, 0)))
    lines = [f"{name} {result} {data.hex().upper()}\n" for name, result, data in answers]
    return f"@DEV {NODE}\n" + "".join(lines)


def record(kind: int, code: int, value: int) -> bytes:
    return struct.pack("llHHi", 0, 0, kind, code, value)


END_OF_REPORT = record(0, 0, 0)


def main() -> None:
    testbed = UMockdev.Testbed.new()
    testbed.add_from_string(DEVICE)
    with tempfile.NamedTemporaryFile("w", suffix=".ioctl") as answers:
        answers.write(ioctl_answers())
        answers.flush()
        testbed.load_ioctl(NODE, answers.name)
        print(testbed.get_root_dir(), flush=True)
        for line in sys.stdin:
            match line.split():
                case ["plug"]:
                    testbed.uevent("/sys" + PATH, "add")
                case ["unplug"]:
                    testbed.uevent("/sys" + PATH, "remove")
                case [kind, code, *values]:
                    events = [record(int(kind), int(code), int(value)) for value in values]
                    reports = [event + END_OF_REPORT for event in events]
                    os.write(testbed.get_dev_fd(NODE), b"".join(reports))
            print(flush=True)


main()
