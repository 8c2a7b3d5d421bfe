"""Importing this, before Qt starts and before numpy, lets the program run with no display."""

import os
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
if os.name == "nt":  # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
