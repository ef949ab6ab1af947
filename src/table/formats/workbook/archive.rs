//! The zip archive that holds a workbook's parts.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use zip::ZipArchive;

use super::xml::Xml;
use crate::table::foreign::{AS_TEXT, AS_XLSX, UNPACK};
use crate::table::limits::MAX_FILE_BYTES;
use crate::table::{Format, Problem};

/// The start of a part's name, the kind of file that has such a part, and the remedy.
const OTHER_KINDS: [(&str, &str, &str); 6] = [
    ("word/", "a Word document", AS_TEXT),
    ("ppt/", "a PowerPoint presentation", AS_TEXT),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)", AS_XLSX),
    ("Index/Document.iwa", "a Numbers, Pages or Keynote file", "export it for Excel, or as CSV"),
    ("Index.zip", "a Numbers, Pages or Keynote file", "export it for Excel, or as CSV"),
    ("META-INF/container.xml", "an EPUB book", AS_TEXT),
];

pub(crate) struct Archive(pub ZipArchive<Cursor<Arc<[u8]>>>);

impl Archive {
    pub fn open(bytes: Arc<[u8]>) -> Result<Self, Problem> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(Problem::damaged)
    }

    /// The kind of workbook that it is, or else the kind of file.
    pub(super) fn format(&mut self) -> Result<Format, Problem> {
        let has = |start: &str| self.0.file_names_raw().any(|name| name.starts_with(start.as_bytes()));
        if let Some(&(_, kind, remedy)) = OTHER_KINDS.iter().find(|(start, ..)| has(start)) {
            return Err(Problem::NotRead { kind, remedy });
        }
        if self.find("[Content_Types].xml").is_some() {
            return Ok(Format::Xlsx);
        }
        let manifest = self.start_of("META-INF/manifest.xml")?;
        if manifest.contains("encryption-data") {
            Err(Problem::Locked)
        } else if self.start_of("mimetype")?.contains("opendocument.spreadsheet") {
            Ok(Format::Ods)
        } else if manifest.contains("opendocument") {
            Err(Problem::NotRead { kind: "an OpenDocument text or presentation", remedy: AS_TEXT })
        } else {
            Err(Problem::NotRead { kind: "a zip archive", remedy: UNPACK })
        }
    }

    /// Measures what the archive really holds, whatever its index says.
    pub(super) fn check_size(&mut self) -> Result<(), Problem> {
        let is_stated_larger = self.0.decompressed_size().is_some_and(|size| size > MAX_FILE_BYTES.into());
        let mut size = if is_stated_larger { u64::MAX } else { 0 };
        for index in 0..self.0.len() {
            if size <= MAX_FILE_BYTES {
                let part = self.0.by_index(index).map_err(Problem::damaged)?;
                size += io::copy(&mut part.take(MAX_FILE_BYTES + 1 - size), &mut io::sink())?;
            }
        }
        if size > MAX_FILE_BYTES { Err(Problem::FileTooLarge) } else { Ok(()) }
    }

    /// A part's index. Names have no case, and some writers put backslashes in them.
    pub fn find(&self, name: &str) -> Option<usize> {
        let is_named = |own: &[u8]| String::from_utf8_lossy(own).replace('\\', "/").eq_ignore_ascii_case(name);
        self.0.index_for_name(name).or_else(|| self.0.file_names_raw().position(is_named))
    }

    pub fn xml(&mut self, name: &str) -> Result<Xml<'_>, Problem> {
        Ok(Xml::new(self.part(name)?))
    }

    pub fn text(&mut self, name: &str) -> Result<String, Problem> {
        Ok(io::read_to_string(self.part(name)?)?)
    }

    /// The start of a part, or nothing if there is no such part.
    pub(super) fn start_of(&mut self, name: &str) -> Result<String, Problem> {
        let mut start = Vec::new();
        if self.find(name).is_some() {
            self.part(name)?.take(1 << 20).read_to_end(&mut start)?;
        }
        Ok(String::from_utf8_lossy(&start).into_owned())
    }

    /// A part as UTF-8, without a byte order mark.
    fn part(&mut self, name: &str) -> Result<impl BufRead + use<'_>, Problem> {
        let index = self.find(name).ok_or_else(|| Problem::damaged(format!("its part {name} is missing")))?;
        let part = self.0.by_index(index).map_err(Problem::damaged)?;
        Ok(BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(part)))
    }
}
