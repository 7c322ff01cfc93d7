"""The package's sources and its WebAssembly kernels, with `job_runner.py` beside them."""

import zipfile
from pathlib import Path

import orbcade
from orbcade.games import GAMES
from orbcade.kernels.wasm.build import compile_modules

SOURCE = Path(orbcade.__file__).parents[1]


def warm_up_jobs():
    return [job for game in GAMES for job in game.warm_up]


def write_bundle(path):
    with zipfile.ZipFile(path, "w") as bundle:
        for file in SOURCE.glob("orbcade/**/*.py"):
            name = file.relative_to(SOURCE)
            bundle.write(file, name)
        bundle.write(Path(__file__).with_name("job_runner.py"), "job_runner.py")
        for name, code in compile_modules(warm_up_jobs()).items():
            bundle.writestr(name, code)
    return path
