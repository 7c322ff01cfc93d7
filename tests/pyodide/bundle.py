"""The package as the offline edition ships it to a job worker, with `job_runner.py` beside it."""

import zipfile
from pathlib import Path

import orbcade
from orbcade.games import GAMES
from orbcade.kernels.wasm.build import NATIVE_ONLY, compile_modules

SOURCE = Path(orbcade.__file__).parents[1]


def warm_up_jobs():
    return [job for game in GAMES for job in game.warm_up]


def write_bundle(path):
    """It holds no native-only module, so importing one fails."""
    with zipfile.ZipFile(path, "w") as bundle:
        for file in SOURCE.glob("orbcade/**/*.py"):
            name = file.relative_to(SOURCE)
            if ".".join(name.with_suffix("").parts) not in NATIVE_ONLY:
                bundle.write(file, name)
        bundle.write(Path(__file__).with_name("job_runner.py"), "job_runner.py")
        for name, code in compile_modules(warm_up_jobs()).items():
            bundle.writestr(name, code)
    return path
