//! Where tagged rows go.

use std::io::{self, Write};

use serde::Serialize;
use tagfall::model::Tag;
use tagfall::records::{Decider, Doubt, TaggedFile, Verdict};
use tagfall::table::{Row, Source};

use crate::report;

pub enum Style {
    Csv { byte_order_mark: bool },
    Xlsx,
    Json,
}

/// One line of `--json`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Line<'a> {
    id: &'a str,
    tags: &'a [Tag],
    #[serde(skip_serializing_if = "Option::is_none")]
    decided_by: Option<Decider>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Doubt>,
    #[serde(skip_serializing_if = "<[Tag]>::is_empty")]
    candidates: &'a [Tag],
}

impl<'a> Line<'a> {
    pub fn plain(id: &'a str, tags: &'a [Tag]) -> Self {
        Self { id, tags, decided_by: None, review: None, candidates: &[] }
    }
}

pub enum Sink<'a> {
    Json(&'a mut dyn Write),
    Sheet(TaggedFile<&'a mut dyn Write>),
}

impl<'a> Sink<'a> {
    pub fn new(out: &'a mut dyn Write, style: Style, source: &Source) -> io::Result<Self> {
        Ok(match style {
            Style::Json => Self::Json(out),
            Style::Csv { byte_order_mark } => Self::Sheet(TaggedFile::csv(out, source, byte_order_mark)?),
            Style::Xlsx => {
                let workbook = TaggedFile::xlsx(out, source)?;
                report::note(&report::reading::left_behind(workbook.ranges_left_behind()));
                Self::Sheet(workbook)
            }
        })
    }

    pub fn write(&mut self, row: &Row, id: &str, verdict: &Verdict) -> io::Result<()> {
        match self {
            Self::Sheet(sheet) => sheet.write(row, verdict),
            Self::Json(out) => {
                let Verdict { tags, decided_by, review, candidates, .. } = verdict;
                let candidates = if review.is_some() { &candidates[..] } else { &[] };
                serde_json::to_writer(
                    &mut *out,
                    &Line { id, tags, decided_by: *decided_by, review: *review, candidates },
                )?;
                writeln!(out)
            }
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Sheet(sheet) => sheet.flush(),
            Self::Json(out) => out.flush(),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Sheet(sheet) => sheet.finish(),
            Self::Json(out) => out.flush(),
        }
    }
}
