//! `g(m, a) = 1⁻ᵃ + 2⁻ᵃ + … + m⁻ᵃ` and its bounds (section 3.3.3), for a whole `m ≥ 1` and `a ≥ 0`.

use libm::{expm1, log, pow};

/// Beyond this many terms, the Euler-Maclaurin formula gives the rest to about twelve digits.
const TERMS_ADDED: u32 = 32;

/// The sum itself, in constant time: a level can have billions of nodes.
pub fn g(m: f64, a: f64) -> f64 {
    let term = |j: f64| pow(j, -a);
    let start = f64::from(TERMS_ADDED);
    let added: f64 = (1..=TERMS_ADDED).map(f64::from).take_while(|&j| j <= m).map(term).sum();
    if m <= start {
        return added;
    }
    let correction = |x: f64| term(x) * (0.5 - a / (12.0 * x) + a * (a + 1.0) * (a + 2.0) / (720.0 * x * x * x));
    added + integral(start, m, a) + correction(m) - correction(start)
}

/// The lower bound: the area under `x⁻ᵃ` from 1 to `m + 1`.
pub fn g_lower(m: f64, a: f64) -> f64 {
    integral(1.0, m + 1.0, a)
}

/// The upper bound: the first term, and the area under `x⁻ᵃ` from 1 to `m`.
pub fn g_upper(m: f64, a: f64) -> f64 {
    1.0 + integral(1.0, m, a)
}

/// The area under `x⁻ᵃ`. The usual `(to¹⁻ᵃ - from¹⁻ᵃ) / (1 - a)` loses every digit as `a` nears 1.
fn integral(from: f64, to: f64, a: f64) -> f64 {
    let (power, span) = (1.0 - a, log(to / from));
    if power == 0.0 { span } else { pow(from, power) * expm1(power * span) / power }
}

/// The cost of a level of `m` nodes that share one unit of documents by a power law: formula 5 with `n₁` from 7.
pub(super) fn level_cost(m: f64, beta: f64, c: f64) -> f64 {
    g(m, c * beta) / pow(g(m, beta), c)
}

/// One term of formula 6, which is never below [`level_cost`].
pub(super) fn level_bound(m: f64, beta: f64, c: f64) -> f64 {
    g_upper(m, c * beta) / pow(g_lower(m, beta), c)
}

/// Formula 6 with its bounds exchanged, which is never above [`level_cost`].
pub(super) fn level_floor(m: f64, beta: f64, c: f64) -> f64 {
    g_lower(m, c * beta) / pow(g_upper(m, beta), c)
}
