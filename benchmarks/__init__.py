"""Speed and memory, each as a ratio taken in one run. See docs/performance.md."""

import os

# As the game's entry point does, which most benchmarks do not go through.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
