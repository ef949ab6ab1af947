"""The tables and the plot of docs/results/peers.md."""

import re

from matplotlib import pyplot, ticker

from measure import ROOT

PAGE, PLOT = ROOT / "docs/results/peers.md", ROOT / "docs/results/peers.svg"
# Each contender's colour and marker.
CONTENDERS = {
    "Tagfall": ("#0072b2", "o"),
    "Tagfall, rare words left out": ("#56b4e9", "o"),
    "Tagfall, 200 kB": ("#0072b2", "*"),
    "Omikuji, 1 tree": ("#e69f00", "s"),
    "Omikuji, 3 trees": ("#d55e00", "D"),
    "hiclass": ("#009e73", "^"),
    "fastText": ("#cc79a7", "v"),
}


def table(header, words, rows):
    rules = ["---" if column < words else "--:" for column in range(header.count("|") + 1)]
    return "".join(f"| {line} |\n" for line in [header, " | ".join(rules), *rows])


def accuracy(results):
    def row(corpus, contender, result):
        figures = [f"{result[key]:.1f}" if key in result else "" for key in ("p1", "p5", "f1")]
        cells = [contender, *figures, f"{result['bytes'] // 1000:,}", f"{result['seconds']:.1f}"]
        return " | ".join([f"**{cell}**" for cell in [corpus, *cells]] if contender == "Tagfall" else ["", *cells])

    rows = [row(corpus, name, race[name]) for corpus, race in results.items() for name in CONTENDERS if name in race]
    return table("Corpus | Model | P@1 | P@5 | Micro-F1 | Size (kB) | Training (s)", 2, rows)


def versus(ours, theirs, digits=0):
    return f"{ours:.{digits}f} / {theirs:.{digits}f} = **{theirs / ours:.1f}×**"


def from_vectors(results):
    def row(corpus, race):
        ours, theirs = race["vectors"], race["Omikuji, 1 tree"]
        precisions = " | ".join(f"{ours[key]:.1f} / {theirs[key]:.1f}" for key in ("p1", "p5"))
        training, tagging = versus(ours["seconds"], theirs["from_vectors"], 2), versus(*race["native"], 1)
        return f"{corpus} | {precisions} | {training} | {tagging}"

    return table("Corpus | P@1 | P@5 | Training (s) | Tagging (µs)", 1, [row(*item) for item in results.items()])


def from_text(results):
    def row(corpus, race):
        one, two = race["Tagfall"], race["two threads"]
        wasm, native = (race.get("browser", {}).get(target) for target in ("wasm", "native"))
        in_wasm = f"{wasm['alone'] / native['alone']:.2f} ({wasm['whole'] / native['whole']:.2f})" if wasm else ""
        against = versus(one["seconds"], race["Omikuji, 3 trees"]["seconds"], 1)
        return f"{corpus} | {against} | {one['wall'] / two['wall']:.2f} | {in_wasm} | {two['memory'] / 1e6:.0f}"

    header = "Corpus | Training (s) | Speed-up on two threads | Time in wasm over native (with reading) | Memory (MB)"
    return table(header, 1, [row(*item) for item in results.items()])


def in_browser(results):
    races = {corpus: race["browser"] for corpus, race in results.items() if "browser" in race}
    cell = lambda race, key: versus(race["tagfall"][key], race["fasttext"][key])
    rows = [f"{corpus} | {cell(race, 'firstTag')} | {cell(race, 'perText')}" for corpus, race in races.items()]
    return table("Corpus | First byte to first tag (ms) | A text (µs)", 1, rows)


def plot(results):
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "tagfall", "font.family": "sans-serif"})
    figure, panels = pyplot.subplots(2, 3, figsize=(9.6, 6), layout="constrained")
    legend = {}
    for panel, (corpus, race) in zip(panels.flat, results.items()):
        for name, (colour, marker) in CONTENDERS.items():
            if name in race:
                point = race[name]["bytes"] / 1e6, race[name]["p1"]
                [legend[name]] = panel.plot(*point, marker, color=colour, markersize=11 if marker == "*" else 8)
        panel.set(title=corpus, xscale="log", xlabel="Model size (MB)", ylabel="P@1")
        panel.margins(0.15)
        decades = panel.get_xlim()[1] / panel.get_xlim()[0]
        panel.xaxis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5) if decades < 100 else (1, 3)))
        panel.xaxis.set_major_formatter("{x:g}")
        panel.xaxis.set_minor_locator(ticker.NullLocator())
        panel.grid(color="#e4e4e4")
        panel.spines[["top", "right"]].set_visible(False)
    figure.legend(legend.values(), legend.keys(), loc="outside upper center", ncols=4, frameon=False)
    figure.savefig(PLOT, metadata={"Date": None, "Creator": None})


def publish(results):
    page = PAGE.read_text(encoding="utf-8")
    for make in (accuracy, from_vectors, from_text, in_browser):
        mark = make.__name__.replace("_", "-")
        page = re.sub(f"(?s)(<!-- {mark} -->).*(<!-- /{mark} -->)", rf"\1\n\n{make(results)}\n\2", page)
    PAGE.write_text(page, encoding="utf-8")
    plot(results)
