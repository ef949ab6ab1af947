//! Rank-size curves on log-log axes, as an SVG file. It holds no text of the user's.

use tagfall::scaling::{Curve, Curves};

use super::number;

const WIDTH: f64 = 860.0;
const HEIGHT: f64 = 520.0;
const LEFT: f64 = 80.0;
const RIGHT: f64 = 600.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 464.0;
const LEGEND_LINE: f64 = 22.0;
/// As many as the legend has room for.
const MAX_LEVELS: usize = 18;
/// Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes tell the repeats apart.
const COLOURS: [&str; 6] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
const DASHES: [&str; 3] = ["none", "7 3", "2 3"];

/// How many powers of ten each axis spans.
struct Axes {
    ranks: u32,
    sizes: u32,
}

impl Axes {
    fn x(&self, rank: f64) -> f64 {
        LEFT + (RIGHT - LEFT) * rank.log10() / f64::from(self.ranks)
    }

    fn y(&self, size: f64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * size.log10() / f64::from(self.sizes)
    }

    fn point(&self, rank: f64, size: f64) -> String {
        format!("{:.1},{:.1} ", self.x(rank), self.y(size))
    }

    fn grid(&self) -> String {
        let powers = |count: u32| (0..=count).map(|power| 10usize.pow(power));
        let across = powers(self.ranks).map(|rank| {
            let x = self.x(rank as f64);
            format!("<path d='M{x:.1} {TOP}V{BOTTOM}' stroke='#ddd'/>")
                + &text(x, BOTTOM + 20.0, "middle", &number(rank))
        });
        let up = powers(self.sizes).map(|size| {
            let y = self.y(size as f64);
            format!("<path d='M{LEFT} {y:.1}H{RIGHT}' stroke='#ddd'/>")
                + &text(LEFT - 8.0, y + 4.0, "end", &number(size))
        });
        let names =
            [text(RIGHT, BOTTOM + 42.0, "end", "Rank of the label"), text(16.0, TOP - 18.0, "start", "Documents")];
        across.chain(up).chain(names).collect()
    }

    /// Only the ends of each run of equal sizes are needed.
    fn trace(&self, curve: &Curve) -> String {
        let mut last = 0.0;
        let runs = curve.points.chunk_by(|a, b| a.documents == b.documents).map(|run| {
            let (first, size) = (last + 1.0, f64::from(run[0].documents));
            last += run.len() as f64;
            self.point(first, size) + &self.point(last, size)
        });
        runs.collect()
    }
}

pub fn svg(curves: &Curves) -> String {
    let (overall, levels) = (&curves.overall, &curves.levels[..curves.levels.len().min(MAX_LEVELS)]);
    let all = || std::iter::once(overall).chain(levels);
    let decades = |most: f64| most.log10().ceil().max(1.0) as u32;
    let sizes = all().flat_map(|curve| curve.points.first()).map(|label| f64::from(label.documents));
    let axes = Axes {
        ranks: decades(all().map(|curve| curve.fit.labels as f64).fold(1.0, f64::max)),
        sizes: decades(sizes.chain(overall.fit.alpha).fold(1.0, f64::max)),
    };

    let style = |colour: &str, width: f64, dash: &str| {
        format!("stroke='{colour}' stroke-width='{width}' stroke-dasharray='{dash}'")
    };
    let slope = |curve: &Curve| curve.fit.beta.map_or_else(String::new, |beta| format!(", β = {beta:.2}"));
    let mut lines = vec![(axes.trace(overall), style("#111", 3.0, "none"), "All labels".to_owned())];
    if let (Some(alpha), Some(beta), Some(r2)) = (overall.fit.alpha, overall.fit.beta, overall.fit.r2) {
        let end = overall.fit.head as f64;
        let points = axes.point(1.0, alpha) + &axes.point(end, alpha * end.powf(-beta));
        lines.push((points, style("#777", 2.0, "6 4"), format!("Fit{}, R² = {r2:.3}", slope(overall))));
    }
    lines.extend(levels.iter().enumerate().map(|(at, level)| {
        let look = style(COLOURS[at % COLOURS.len()], 1.6, DASHES[at / COLOURS.len()]);
        (axes.trace(level), look, format!("Level {}{}", at + 1, slope(level)))
    }));
    // The first lines matter most, so they are painted last.
    let marks = lines.iter().enumerate().rev().map(|(at, (points, look, name))| {
        let (x, y) = (RIGHT + 28.0, TOP + 6.0 + LEGEND_LINE * at as f64);
        format!("<polyline points='{points}' fill='none' stroke-linecap='round' {look}/><path d='M{x} {y}h28' {look}/>")
            + &text(x + 36.0, y + 4.0, "start", name)
    });
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{HEIGHT}' viewBox='0 0 {WIDTH} {HEIGHT}' \
         font-family='sans-serif' font-size='13' role='img'>\n<title>Labels by their number of documents</title>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n{}{}</svg>\n",
        axes.grid(),
        marks.collect::<String>(),
    )
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' text-anchor='{anchor}'>{words}</text>\n")
}
