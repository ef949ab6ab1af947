//! Numbers and dates as Excel shows them. The `ssfmt` library applies the format codes.

use rustc_hash::FxHashMap;
use ssfmt::ast::FormatPart;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::table::Content;

/// Excel's own limits.
const MAX_CODE_LENGTH: usize = 255;
const LAST_DAY: f64 = 2_958_465.0;
/// Excel shows 15 significant digits, so it has no more than zeros to show of a larger number.
const MAX_EXACT: f64 = 1e15;
/// Stands for the number in a format such as `"No. "General`, from which the library would drop it.
const GENERAL: char = '\u{e000}';
const DAY: &str = "yyyy-mm-dd";

/// A workbook's number formats, and the one that each style of cell uses.
#[derive(Default)]
pub(super) struct Formats {
    by_id: FxHashMap<u32, Option<NumberFormat>>,
    id_of_style: Vec<u32>,
    options: FormatOptions,
    iso: Option<NumberFormat>,
}

impl Formats {
    pub fn define(&mut self, id: u32, code: &str) {
        self.by_id.insert(id, parse(code));
    }

    pub fn add_style(&mut self, id: u32) {
        self.by_id.entry(id).or_insert_with(|| parse(built_in(id)?));
        self.id_of_style.push(id);
        self.iso = self.iso.take().or_else(|| parse("yyyy-mm-dd hh:mm:ss"));
    }

    pub fn count_days_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    pub fn number(&self, number: f64, style: usize) -> Content {
        let plain = general(number);
        let is_shown = |format: &&NumberFormat| match format.is_date_format() {
            true => (0.0..=LAST_DAY).contains(&number),
            false => number.abs() < MAX_EXACT && format.sections().first().is_some_and(|first| !first.parts.is_empty()),
        };
        let Some(format) = self.of(style).filter(|format| !format.is_text_format()).filter(is_shown) else {
            return plain.into();
        };
        // Excel rounds the decimal digits, so 1.005 goes up although its float is a little less.
        let nudge = if number.fract() == 0.0 { 1.0 } else { 1.0 + 2.0 * f64::EPSILON };
        let formatted = format.format(plain.parse().unwrap_or(number) * nudge, &self.options);
        // Accounting formats pad with spaces, and `;;;` hides what an output must still have.
        let text = formatted.trim().replace(GENERAL, &plain);
        let is_duration = format.sections().iter().any(|section| section.metadata.has_elapsed_time);
        let unformatted = match &self.iso {
            Some(iso) if format.is_date_format() && !is_duration && number >= 1.0 => {
                iso.format(number, &self.options).trim_end_matches(" 00:00:00").to_owned()
            }
            _ => plain,
        };
        match text.is_empty() || text == unformatted {
            true => unformatted.into(),
            false => Content { text, unformatted, ..Content::default() },
        }
    }

    /// A format such as `"No. "@` adds to a text too.
    pub fn text(&self, mut content: Content, style: usize) -> Content {
        let section = self.of(style).and_then(|format| format.sections().last());
        if let Some(section) = section.filter(|last| last.has_text_placeholder() && !content.text.is_empty()) {
            let literal = |parts: &[FormatPart]| -> String { parts.iter().filter_map(literal).collect() };
            let mut sides = section.parts.splitn(2, |part| *part == FormatPart::TextPlaceholder).map(literal);
            let (before, after) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
            for form in [&mut content.text, &mut content.verbatim].into_iter().filter(|form| !form.is_empty()) {
                *form = [before.trim_start(), form, after.trim_end()].concat();
            }
        }
        content
    }

    fn of(&self, style: usize) -> Option<&NumberFormat> {
        self.by_id.get(self.id_of_style.get(style)?)?.as_ref()
    }
}

fn literal(part: &FormatPart) -> Option<&str> {
    match part {
        FormatPart::Literal(text) | FormatPart::EscapedLiteral(text) => Some(text),
        _ => None,
    }
}

fn parse(code: &str) -> Option<NumberFormat> {
    match code.strip_suffix("General").filter(|before| before.contains(['"', '\\']) && !before.contains(';')) {
        _ if code.chars().count() > MAX_CODE_LENGTH => None,
        Some(before) => NumberFormat::parse(&format!("{before}\"{GENERAL}\"")).ok(),
        None => NumberFormat::parse(code).ok(),
    }
}

/// Formats that follow the reader's locale get a form that is clear in any.
fn built_in(id: u32) -> Option<&'static str> {
    match id {
        14 | 27..=31 | 34..=36 | 50..=58 => Some(DAY),
        22 => Some("yyyy-mm-dd hh:mm"),
        32 | 33 => Some("h:mm:ss"),
        5 | 6 | 41 | 42 => Some("#,##0"),
        7 | 8 | 43 | 44 => Some("#,##0.00"),
        47 => Some("mm:ss.0"),
        _ => ssfmt::format_code_from_id(id),
    }
}

/// To 15 digits, so that 1.1 + 2.2 is 3.3, but never cut to a column's width: 123456789012 is a code, not 1.23457E+11.
fn general(number: f64) -> String {
    let rounded = format!("{number:.14e}").parse().unwrap_or(number);
    match number.abs() {
        0.0 => "0".into(),
        1e-20..MAX_EXACT => rounded.to_string(),
        MAX_EXACT..1e21 => number.to_string(),
        _ => format!("{rounded:E}"),
    }
}
