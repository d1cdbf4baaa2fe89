"""What start.py and check.py share. It runs before anything is installed, so it uses only Python itself.

This file and start.py keep to syntax that Python 2.7 can read, so that any Python gets as far as this check.
"""

import platform
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Cardtable needs Python 3.11 or later, and this is Python "
        + platform.python_version()
        + ". Install the latest from https://www.python.org/downloads/ and start again."
    )
