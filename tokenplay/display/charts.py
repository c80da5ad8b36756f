"""Small charts in one style. They sit side by side on a laptop, and stack on a phone."""

from html import escape

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import PercentFormatter

from tokenplay.display.fonts import families_for, printable
from tokenplay.display.painter import encode


class Chart:
    """One set of axes with a title. Draw on `axes`, then take its `html`."""

    def __init__(
        self, title: str, xlabel: str = "", ylabel: str = "", size: tuple[float, float] = (3.9, 2.7)
    ) -> None:
        self.title = title
        self.figure = Figure(figsize=size, layout="constrained")
        self.axes: Axes = self.figure.subplots()
        self.figure.suptitle(plain(title), size=11, weight="bold", x=0.02, ha="left")
        self.axes.set(xlabel=plain(xlabel), ylabel=plain(ylabel))
        self.axes.spines[["top", "right"]].set_visible(False)

    def in_percent(self, axis: str) -> None:
        (self.axes.xaxis if axis == "x" else self.axes.yaxis).set_major_formatter(
            PercentFormatter(1)
        )

    def html(self) -> str:
        for text in self.figure.findobj(Text):
            text.set_fontfamily(families_for(text.get_text()))
        width = round(self.figure.get_figwidth() * 88)
        return (
            f'<img alt="Chart: {escape(self.title)}" width="{width}" style="max-width:100%" '
            f'src="data:image/png;base64,{encode(self.figure)}"> '
        )


def plain(text: str) -> str:
    """Text that Matplotlib will not take for mathematics, and has the letters for."""
    return printable(text).replace("$", r"\$")
