import sys

from ctxswap.cli import main

sys.exit(main())
