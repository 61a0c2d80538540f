"""Start the game with the flags given, first installing whatever it needs."""

import sys

from bootstrap.launch import hand_over, prepare

if __name__ == "__main__":
    prepare()
    hand_over("openjack", *sys.argv[1:])
