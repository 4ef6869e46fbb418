"""Simulated controllers, for programs that preload umockdev.

It prints the folder to give them as UMOCKDEV_DIR. Then it obeys one line of input at a time and
answers each with an empty line. A line is the number of a controller, and then one of:

    add BUS,VENDOR,PRODUCT,VERSION BUTTON,... AXIS:LEAST:MOST,...
    plug
    unplug
    TYPE CODE VALUE...      evdev events that set one button or axis to each value in turn
"""

import os
import struct
import sys
import tempfile
from collections.abc import Iterable

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import UMockdev


def device(number: int) -> str:
    return f"""P: /devices/virtual/input/input{number}/event{number}
N: input/event{number}
E: DEVNAME=/dev/input/event{number}
E: ID_INPUT=1
E: ID_INPUT_JOYSTICK=1
E: MAJOR=13
E: MINOR={64 + number}
E: SUBSYSTEM=input
A: dev=13:{64 + number}
"""


def numbers(text: str, separator: str = ",") -> list[int]:
    return [int(word) for word in text.split(separator)]


def mask(codes: Iterable[int], size: int) -> bytes:
    return sum(1 << code for code in codes).to_bytes(size, "little")


def ioctl_answers(node: str, identity: str, buttons: str, axes: str) -> str:
    """What the kernel would say about the device: request, result and data."""
    limits = {code: ends for code, *ends in (numbers(axis, ":") for axis in axes.split(","))}
    answers = [
        ("EVIOCGID", 0, struct.pack("<4H", *numbers(identity))),
        ("EVIOCGNAME", 14, struct.pack("128s", b"Simulated pad")),
        ("EVIOCGBIT(1)", 96, mask(numbers(buttons), 96)),
        ("EVIOCGBIT(3)", 8, mask(limits, 8)),
        ("EVIOCGBIT(21)", 16, bytes(16)),
        ("EVIOCGKEY", 96, bytes(96)),
    ]
    for axis, ends in limits.items():
        answers.append((f"EVIOCGABS({axis})", 0, struct.pack("<6i", 0, *ends, 0, 0, 0)))
    lines = [f"{name} {result} {data.hex().upper()}\n" for name, result, data in answers]
    return f"@DEV {node}\n" + "".join(lines)


def record(kind: int, code: int, value: int) -> bytes:
    return struct.pack("llHHi", 0, 0, kind, code, value)


END_OF_REPORT = record(0, 0, 0)


def main() -> None:
    testbed = UMockdev.Testbed.new()
    print(testbed.get_root_dir(), flush=True)
    for line in sys.stdin:
        number, *order = line.split()
        node = f"/dev/input/event{number}"
        path = f"/sys/devices/virtual/input/input{number}/event{number}"
        match order:
            case ["add", identity, buttons, axes]:
                # Adding it announces it, so by then it must be able to answer.
                with tempfile.NamedTemporaryFile("w", suffix=".ioctl") as answers:
                    answers.write(ioctl_answers(node, identity, buttons, axes))
                    answers.flush()
                    testbed.load_ioctl(node, answers.name)
                testbed.add_from_string(device(int(number)))
            case ["plug"]:
                testbed.uevent(path, "add")
            case ["unplug"]:
                testbed.uevent(path, "remove")
            case [kind, code, *values]:
                events = [record(int(kind), int(code), int(value)) for value in values]
                reports = [event + END_OF_REPORT for event in events]
                os.write(testbed.get_dev_fd(node), b"".join(reports))
        print(flush=True)


main()
