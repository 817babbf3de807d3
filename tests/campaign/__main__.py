"""`python -m campaign SECONDS SEED [SERVERS]`. The histories of rounds from the first finding on are kept."""

import sys
import tempfile
from pathlib import Path

from . import run

directory = Path(tempfile.mkdtemp(prefix="tensorwell-campaign-"))
found, counts = run(directory, *map(int, sys.argv[1:]))
print(*(f"{count:>10} {what}" for what, count in sorted(counts.items())), *found[:20], sep="\n")
print(f"{len(found)} findings; histories are in {directory}")
sys.exit(bool(found))
