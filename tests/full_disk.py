"""A full disk, made with a limit on the size of files."""

import contextlib
import sys
from unittest.mock import patch

import pytest


@contextlib.contextmanager
def disk_full(at=0):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # Python would keep the cut-off bytecode of whatever it imports meanwhile.
    with patch.object(sys, "dont_write_bytecode", True):
        resource.setrlimit(resource.RLIMIT_FSIZE, (at, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
