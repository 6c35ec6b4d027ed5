"""Draws the speed-ups as an SVG bar chart on a logarithmic scale."""

import math
from collections.abc import Sequence
from html import escape

from measure import Result

LEFT, DECADE, ROW, TOP = 470, 85, 24, 34


def x_of(ratio: float) -> int:
    return LEFT + round(DECADE * math.log10(max(ratio, 1)))


def draw(results: Sequence[Result]) -> str:
    bars = [(result, result.speedup) for result in results if result.speedup]
    bottom = TOP + ROW * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 {bottom + 28}" role="img"'
        ' font-family="sans-serif" font-size="12" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="{LEFT}" y="18" font-weight="bold">Times faster (a tick marks the target)</text>',
    ]
    for ratio in (1, 10, 100, 1000, 10_000):
        parts.append(f'<path d="M{x_of(ratio)} {TOP - 4}V{bottom}" stroke="#ddd"/>')
        parts.append(
            f'<text x="{x_of(ratio)}" y="{bottom + 16}" text-anchor="middle">{ratio:,}×</text>'
        )
    for index, (result, speedup) in enumerate(bars):
        y = TOP + ROW * index
        label = escape(f"{result.work} vs {result.baseline.split(',')[0]}".replace("`", ""))
        parts.append(f'<text x="{LEFT - 8}" y="{y + 13}" text-anchor="end">{label}</text>')
        parts.append(
            f'<rect x="{LEFT}" y="{y}" width="{x_of(speedup) - LEFT}" height="17" fill="#6db3a8"/>'
        )
        parts.append(
            f'<text x="{x_of(speedup) + 6}" y="{y + 13}">{result.outcome.split()[0]}</text>'
        )
        if result.wanted:
            parts.append(
                f'<path d="M{x_of(result.wanted)} {y - 1}v19" stroke="#222" stroke-width="2"/>'
            )
    return "\n".join([*parts, "</svg>\n"])
