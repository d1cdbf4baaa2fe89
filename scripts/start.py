#!/usr/bin/env python3
"""Start Cardtable, installing it first if need be. Any arguments go to `cardtable serve`."""

import sys

from bootstrap.serve import serve

if __name__ == "__main__":
    serve(sys.argv[1:])
