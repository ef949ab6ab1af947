//! Puts a column of dates in order.

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// Where the year, the month and the day stand among a date's first three parts.
const ORDERS: [[usize; 3]; 3] = [[0, 1, 2], [2, 1, 0], [2, 0, 1]];

/// Why times cannot be put in order.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeError {
    /// It is no date, or not one in the same form as the others.
    #[error("the time \"{0}\" is not a date in the form of the others, or a number; write dates as 2024-01-31")]
    Unreadable(String),
    /// Nothing in the column tells days from months, and it matters.
    #[error("the time \"{0}\" could have its day or its month first; write dates as 2024-01-31")]
    Ambiguous(String),
}

/// For each cell, a number that grows with its time. A missing one is earliest.
pub(super) fn instants(cells: &[Option<&str>]) -> Result<Vec<f64>, TimeError> {
    let read_all = |read: &dyn Fn(&str) -> Option<f64>| -> Result<Vec<f64>, usize> {
        cells.iter().enumerate().map(|(row, cell)| cell.map_or(Some(f64::MIN), read).ok_or(row)).collect()
    };
    let numbers = read_all(&|cell| cell.parse().ok().filter(|number: &f64| number.is_finite()));
    let readings = [numbers].into_iter().chain(ORDERS.map(|order| read_all(&|cell| date(cell, order))));
    let (good, bad): (Vec<_>, Vec<_>) = readings.partition(Result::is_ok);
    let cell = |row: usize| cells[row].unwrap_or_default().chars().take(60).collect();
    let mut good = good.into_iter().flatten();
    let Some(first) = good.next() else {
        return Err(TimeError::Unreadable(cell(bad.into_iter().filter_map(Result::err).max().unwrap_or(0))));
    };
    let mut rows: Vec<usize> = (0..cells.len()).collect();
    rows.sort_by(|&a, &b| first[a].total_cmp(&first[b]));
    match good.find_map(|other| rows.windows(2).find(|pair| other[pair[0]] > other[pair[1]])) {
        Some(pair) => Err(TimeError::Ambiguous(cell(pair[1]))),
        None => Ok(first),
    }
}

/// Seconds, as if every month had 31 days. A time zone is ignored.
fn date(cell: &str, order: [usize; 3]) -> Option<f64> {
    let cell = cell.to_lowercase();
    let words = || cell.split(|letter: char| !letter.is_alphabetic());
    let named = words().find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)));
    let mut parts: Vec<&str> =
        cell.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    let month = named.map(|index| (index + 1).to_string());
    if let Some(month) = &month {
        parts.insert(order[1].min(parts.len()), month);
    }
    if parts.len() == 2 {
        parts.insert(order[2], "1");
    }
    let numbers: Vec<u32> = parts.iter().take(6).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [year, month, day] = [numbers.get(order[0])?, numbers.get(order[1])?, numbers.get(order[2])?].map(|&it| it);
    let year = match (parts[order[0]].len(), year) {
        (4, _) => year,
        // Nobody puts a short year first.
        (2, 0..70) if order[0] > 0 => 2000 + year,
        (2, _) if order[0] > 0 => 1900 + year,
        _ => return None,
    };
    let [hour, minute, second] = [3, 4, 5].map(|at| f64::from(numbers.get(at).copied().unwrap_or(0)));
    let hour = match words().find(|&word| word == "am" || word == "pm") {
        Some(half) => hour % 12.0 + if half == "pm" { 12.0 } else { 0.0 },
        None => hour,
    };
    let is_valid = (1..=12).contains(&month) && (1..=31).contains(&day);
    is_valid.then(|| ((f64::from((year * 12 + month) * 31 + day) * 24.0 + hour) * 60.0 + minute) * 60.0 + second)
}
