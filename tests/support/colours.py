"""Colours as they are seen: WCAG's contrast, and differences under colour-blindness."""

import numpy as np

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
VISIONS = {
    "usual": np.identity(3),
    "protanopia": np.array(
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ]
    ),
    "deuteranopia": np.array(
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ]
    ),
    "tritanopia": np.array(
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ]
    ),
}
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def levels(colour):
    """Red, green and blue from 0 to 255. It takes #rrggbb, or an array of such levels."""
    return np.array(list(bytes.fromhex(colour[1:])) if isinstance(colour, str) else colour, float)


def over(colour, ground, opacity=1.0):
    """A colour, which may be #aarrggbb, as it shows on a ground."""
    opacity *= int(colour[1:-6] or "ff", 16) / 255
    return opacity * levels("#" + colour[-6:]) + (1 - opacity) * levels(ground)


def linear(colour):
    shares = levels(colour) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    one, other = (linear(colour) @ _TO_XYZ[1] + 0.05 for colour in (one, other))
    return np.maximum(one / other, other / one)


def seen(colour, vision):
    """In linear RGB."""
    return np.clip(linear(colour) @ VISIONS[vision].T, 0, 1)


def difference(one, other):
    """CIE 1976's ΔE*ab, in the vision for which it is least. About 2.3 can just be noticed."""
    apart = [_lab(seen(one, vision)) - _lab(seen(other, vision)) for vision in VISIONS]
    return np.linalg.norm(apart, axis=-1).min(axis=0)


def _lab(light):
    shares = light @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    roots = np.where(shares > (6 / 29) ** 3, np.cbrt(shares), shares * 841 / 108 + 4 / 29)
    x, y, z = np.moveaxis(roots, -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)
