import math

# A prime number of them, so that snaking teams into pools does not gather one colour in a pool.
PALETTE = (
    "#1d4ed8",
    "#b91c1c",
    "#047857",
    "#f59e0b",
    "#6d28d9",
    "#0e7490",
    "#c2410c",
    "#be185d",
    "#334155",
    "#84cc16",
    "#7c2d12",
    "#38bdf8",
    "#f472b6",
    "#14532d",
    "#facc15",
    "#312e81",
    "#2dd4bf",
)
PLAIN_TRIM = "#ffffff"


def ink_on(colour: str) -> str:
    """Whichever of light and dark text has the better WCAG contrast on `#rrggbb`."""
    red, green, blue = (_linear(byte / 255) for byte in bytes.fromhex(colour[1:]))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return "dark" if (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) else "light"


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return math.pow((channel + 0.055) / 1.055, 2.4)
