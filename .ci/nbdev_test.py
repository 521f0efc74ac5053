"""nbdev_test, with the large libraries loaded once and hidden from the garbage collector.

Every training run collects garbage several times, and walking those libraries took a quarter of the tests' time.
"""

import gc
import runpy
import sys
from functools import wraps
from importlib import import_module
from pathlib import Path

import nbdev.test


@wraps(nbdev.test.test_nb)
def test_nb(*args, **kwargs):
    gc.collect()
    gc.freeze()  # what earlier notebooks have cached
    return test_nb.__wrapped__(*args, **kwargs)


if __name__ == "__main__":
    gc.disable()
    for name in ("transformers.trainer", "trl.trainer.sft_trainer", "trl.trainer.dpo_trainer", "seaborn", "openai"):
        import_module(name)
    gc.freeze()
    gc.enable()
    nbdev.test.test_nb = test_nb
    runpy.run_path(str(Path(sys.executable).with_name("nbdev_test")), run_name="__main__")
