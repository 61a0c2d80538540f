import sys

from openjack.cli import main

sys.exit(main())
