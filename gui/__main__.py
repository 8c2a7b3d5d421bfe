import sys

from gui.main import main

if getattr(sys, "frozen", False):
    import multiprocessing

    multiprocessing.freeze_support()  # In the bundle, `engine.guard` starts this same program.

sys.exit(main())
