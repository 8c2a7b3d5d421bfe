"""Seeded damage to a data folder: python tests/benchmarks/damage.py [HOW MANY]

Exits with 1 if any damage was silent, or if what Omkast said of it was wrong.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from settings import size

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.engine.store.damaging import FOLDERS, make_folders, verdict


def main(root, damages):
    before = make_folders(root)
    found = {seed: verdict(root, before, seed) for seed in range(damages)}
    counts = Counter(found.values())
    print(f"| Outcome | {' | '.join(FOLDERS)} |\n|---|---|---|---|")
    for outcome in sorted({outcome for _, outcome in counts}):
        print(f"| {outcome} |", " | ".join(str(counts[each, outcome]) for each in FOLDERS), "|")
    bad = [seed for seed, (_, outcome) in found.items() if outcome[0].isupper()]
    print(f"Silent or wrong: {len(bad)} of {damages} (target 0)", *bad)
    return bool(bad)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(Path(name), int(sys.argv[1]) if sys.argv[1:] else size(500, 3)))
