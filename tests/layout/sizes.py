"""The window sizes that layouts are tested at."""

from itertools import product

from openjack.layout.frame import is_large_enough

SIDES = (360, 390, 480, 559, 560, 600, 640, 720, 844, 1280, 2160, 3840, 5120)
SIZES = [size for size in product(SIDES, SIDES) if is_large_enough(*size)]
TOO_SMALL = [(1362, 234), (300, 900), (500, 300), (320, 240), (200, 200)]
