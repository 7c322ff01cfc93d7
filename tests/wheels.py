"""Check that the set-up finds pinned wheels on every supported system: python -m tests.wheels

It is apart from the tests because it asks the package index. It installs nothing.
"""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

EVERY_PYTHON = ("3.11", "3.12", "3.13", "3.14", "3.15")
# The gaps are Numba's. README.md states them.
SUPPORTED = {
    "x86_64-pc-windows-msvc": EVERY_PYTHON,
    "aarch64-pc-windows-msvc": ("3.12", "3.13", "3.14"),
    "aarch64-apple-darwin": EVERY_PYTHON,
    "x86_64-apple-darwin": ("3.11", "3.12", "3.13"),
    "aarch64-manylinux_2_28": EVERY_PYTHON,
    "x86_64-manylinux_2_28": EVERY_PYTHON,
}


def package_names(requirements):
    names = re.findall(r"^([\w.-]+)==", requirements, re.MULTILINE)
    return {name.lower().replace("_", "-") for name in names}


def fault(system, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--no-header"]
    command += ["--extra=test", "--extra=envs", "--extra=check"]
    command += ["-c", "constraints.txt", "--only-binary=:all:"]
    command += ["--extra=postgres"] if "linux" in system else []
    command += ["--python-platform", system, "--python-version", python]
    # Otherwise uv would download each Python, and resolving needs none.
    command += ["--python", sys.executable, "--no-python-downloads"]
    uv = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if uv.returncode:
        return uv.stderr
    unpinned = package_names(uv.stdout) - package_names((ROOT / "constraints.txt").read_text())
    return unpinned and f"constraints.txt lacks {', '.join(sorted(unpinned))}"


def main():
    targets = [(system, python) for system, pythons in SUPPORTED.items() for python in pythons]
    faults = [
        f"Python {python} on {system}: {found}"
        for system, python in targets
        if (found := fault(system, python))
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(f"The set-up finds wheels for all {len(targets)} pairs of a system and a Python.")


if __name__ == "__main__":
    main()
