"""`python -m flipkeep`, for when the `flipkeep` script is not on the PATH."""

import sys

from flipkeep.cli import main

sys.exit(main())
