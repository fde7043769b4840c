"""The Milky Way: a band of cloud with a bright heart and a dark rift. On the real sky it lies where the real one does.

Its clouds are made up, from noise that is the same on every build.
"""

import io
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from chronicle.pages.sky.art.pen import Inks
from chronicle.pages.sky.globe import Array, Globe
from chronicle.sky.base.figures import Bounds, Point

Shades = NDArray[np.floating]  # of 32 bits, which is fine enough for a picture, and quicker to work out

_LEVELS = 48
_REACH = 45  # degrees from the middle of the band, past which there is none of it
_DETAIL = 3  # points a degree
_OCTAVES = ((20, 1.0), (45, 0.7), (90, 0.5), (180, 0.32), (360, 0.18))  # cells round the sky, and weight
# The colours of its edge, its body and its heart, and how much of the ground it covers at the most.
_NIGHT = ((84, 116, 224), (120, 152, 240), (190, 208, 255), 0.27)
_PAPER = ((96, 128, 186), (96, 128, 186), (96, 128, 186), 0.2)


def glow(globe: Globe, bounds: Bounds, columns: int, inks: Inks) -> bytes:
    """The band within these bounds, as a PNG with a clear ground. It is empty if the band does not come there."""
    rows = max(round(columns * bounds.height / bounds.width), 2)
    xs = bounds.left + (np.arange(columns) + 0.5) / columns * bounds.width
    ys = bounds.top + (np.arange(rows) + 0.5) / rows * bounds.height
    levels = np.rint(brightness(globe, xs[None, :], ys[:, None]) * (_LEVELS - 1)).astype(np.uint8)
    if levels.max() < 2:
        return b""
    palette, opacities = _palette(inks.is_night)
    picture, output = Image.fromarray(levels), io.BytesIO()
    picture.putpalette(palette)
    picture.save(output, "PNG", compress_level=4, transparency=opacities)
    return output.getvalue()


@cache
def _palette(is_night: bool) -> tuple[bytes, bytes]:
    """The colour of each level, and its opacity."""
    *colours, strength = _NIGHT if is_night else _PAPER
    shares = np.linspace(0, 1, _LEVELS)
    ramp = np.column_stack([np.interp(shares, (0, 0.5, 1), channel) for channel in zip(*colours, strict=True)])
    return ramp.astype(np.uint8).tobytes(), np.rint(shares * strength * 255).astype(np.uint8).tobytes()


def dust(globe: Globe, bounds: Bounds, tries: int) -> list[Point]:
    """Places for the faintest stars, which crowd where the band is bright."""
    across, down, luck = np.random.RandomState(globe.seed).random_sample((3, tries))
    xs, ys = bounds.left + across * bounds.width, bounds.top + down * bounds.height
    kept = luck < 0.025 + 1.3 * brightness(globe, xs, ys) ** 1.5
    return list(zip(xs[kept].tolist(), ys[kept].tolist(), strict=True))


def brightness(globe: Globe, xs: Array, ys: Array) -> Shades:
    """Gives the Milky Way's brightness, from 0 to 1, at points of a plate. For a grid, give a row and a column."""
    x, y = (((at - middle) / globe.units).astype(np.float32) for at, middle in zip((xs, ys), globe.middle, strict=True))
    square = x * x + y * y
    turned = (np.array(globe.galaxy) @ np.array(globe.projection.axes).T).tolist()
    ahead, aside, up = (c * (1 - square) - 2 * a * x - 2 * b * y for a, b, c in turned)  # times 1 + square
    band = _band(globe.seed)
    along = (np.degrees(np.arctan2(aside, ahead)) + 180) * _DETAIL
    across = (np.degrees(np.arcsin(np.clip(up / (1 + square), -1, 1))) + _REACH) * _DETAIL
    return _between_points(band, np.clip(across, 0, len(band) - 1.001), along)


def _between_points(band: Shades, across: Shades, along: Shades) -> Shades:
    width = band.shape[1]
    row, column = np.floor(across), np.floor(along)
    x, y = along - column, across - row
    corner = row.astype(np.int32) * width + column.astype(np.int32)
    upper = band.take(corner) * (1 - x) + band.take(corner + 1) * x
    lower = band.take(corner + width) * (1 - x) + band.take(corner + width + 1) * x
    return np.asarray(upper * (1 - y) + lower * y)


@lru_cache(maxsize=2)
def _band(seed: int) -> Shades:
    """The whole band laid flat, with its heart in the middle. Its first two columns come again at the end."""
    along = np.arange(-180 * _DETAIL, 180 * _DETAIL, dtype=np.float32)[None, :] / _DETAIL
    across = np.arange(-_REACH * _DETAIL, _REACH * _DETAIL, dtype=np.float32)[:, None] / _DETAIL
    dice = np.random.RandomState(seed)
    clouds, lanes = _noise(dice), _noise(dice)
    heart = _bell(along, 38)
    band = _bell(across + 14 * (lanes - 0.5), 9 + 4 * heart) * (0.62 + 0.38 * heart)
    rift = _bell(across - 1.5 + 22 * (clouds - 0.5), 2.8) * _bell(along - 25, 55)
    light = band * np.clip(2.5 * clouds - 0.35, 0.12, None) * (1 - 0.8 * rift) + 0.1 * _bell(across, 20)
    return np.asarray(np.clip(np.hstack([light, light[:, :2]]), 0, 1))


def _bell(distance: Shades, width: Shades | float) -> Shades:
    return np.exp(-((distance / width) ** 2))


def _noise(dice: np.random.RandomState) -> Shades:
    """Makes smooth noise about 0.5, with detail at several sizes. It meets itself after a full turn."""
    octaves = [dice.random_sample((columns * 2 * _REACH // 300, columns)) for columns, _ in _OCTAVES]
    finest = octaves[-1].shape
    total = sum(weight * _enlarged(cells, finest) for cells, (_, weight) in zip(octaves, _OCTAVES, strict=True))
    return _enlarged(np.asarray(total / sum(weight for _, weight in _OCTAVES)), (2 * _REACH * _DETAIL, 360 * _DETAIL))


def _enlarged(cells: Shades, shape: tuple[int, ...]) -> Shades:
    """Enlarges a grid smoothly, as if each edge were joined to the opposite one."""
    rows, columns = cells.shape
    picture = Image.fromarray(np.pad(cells, 2, "wrap").astype(np.float32))
    return np.asarray(picture.resize((shape[1], shape[0]), Image.Resampling.BICUBIC, (2, 2, columns + 2, rows + 2)))
