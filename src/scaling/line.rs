//! A least-squares line through the logarithms of points, which is a power law through the points.

/// `y = exp(intercept) · x^slope`.
#[derive(Clone, Copy, Debug)]
pub(super) struct LogLine {
    pub slope: f64,
    pub intercept: f64,
    /// The share of the variance of `ln y` that the line explains.
    pub r2: f64,
    /// The factor by which the line typically misses a point: the root mean square, in logarithms.
    pub miss: f64,
}

impl LogLine {
    /// Fits positive `(x, y)`. `None` without two different `x`.
    pub fn through(points: impl IntoIterator<Item = (f64, f64)>) -> Option<Self> {
        let logs: Vec<(f64, f64)> = points.into_iter().map(|(x, y)| (libm::log(x), libm::log(y))).collect();
        // Measured from the first point, equal values differ by exactly nothing.
        let &(first_x, first_y) = logs.first()?;
        let offsets = || logs.iter().map(|(x, y)| (x - first_x, y - first_y));
        let mean = |value: &dyn Fn((f64, f64)) -> f64| offsets().map(value).sum::<f64>() / logs.len() as f64;
        let (mean_x, mean_y) = (mean(&|(x, _)| x), mean(&|(_, y)| y));
        let variance_x = mean(&|(x, _)| (x - mean_x) * (x - mean_x));
        let variance_y = mean(&|(_, y)| (y - mean_y) * (y - mean_y));
        let covariance = mean(&|(x, y)| (x - mean_x) * (y - mean_y));
        (variance_x > 0.0).then(|| {
            let slope = covariance / variance_x;
            let r2 = if variance_y > 0.0 { (slope * covariance / variance_y).min(1.0) } else { 1.0 };
            let miss = libm::exp((variance_y * (1.0 - r2)).sqrt());
            Self { slope, intercept: first_y + mean_y - slope * (first_x + mean_x), r2, miss }
        })
    }
}
