"""Draws speed ratios as an SVG bar chart, on a scale of powers of two."""

from html import escape
from math import log2

LEFT, DOUBLING, ROW, TOP = 260, 90, 18, 26
TICKS = (0.5, 1, 2, 4, 8, 16, 32)


def across(ratio: float) -> float:
    return LEFT + DOUBLING * log2(min(max(ratio, TICKS[0]), TICKS[-1]) / TICKS[0])


def chart(ratios: dict[str, float]) -> str:
    width, height = across(TICKS[-1]) + 50, TOP + ROW * len(ratios) + 8
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" '
        'font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="white"/>'
    ]
    for tick in TICKS:
        x, colour = across(tick), "#555" if tick in (1, 2) else "#ddd"
        parts.append(f'<path d="M{x:.0f} {TOP - 6}V{height}" stroke="{colour}"/>')
        parts.append(f'<text x="{x:.0f}" y="14" text-anchor="middle">{tick}x</text>')
    for row, (name, ratio) in enumerate(ratios.items()):
        y, (start, end) = TOP + ROW * row, sorted((across(1), across(ratio)))
        parts.append(f'<text x="{LEFT - 8}" y="{y + 11}" text-anchor="end">{escape(name)}</text>')
        parts.append(
            f'<path d="M{start:.0f} {y + 7}H{end:.0f}" stroke="#b3364a" stroke-width="12"/>'
        )
        parts.append(f'<text x="{end + 4:.0f}" y="{y + 11}">{ratio:.1f}</text>')
    return "\n".join([*parts, "</svg>\n"])
