//! PubMed's XML, one article at a time.

use std::io::{self, BufRead, Read, Take};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::medline::{Article, COLUMNS};
use crate::table::bytes::{Stream, Text};
use crate::table::error::{Fault, Problem};
use crate::table::limits::MAX_ROW_BYTES;
use crate::table::{Row, Table};

pub(super) fn recognizes(head: &str) -> bool {
    head.starts_with('<')
        && ["<PubmedArticle", "<PubmedBookArticle", "<MedlineCitation"].iter().any(|tag| head.contains(tag))
}

pub(super) fn open(text: Text<'_>) -> Table<'_> {
    let reader = Reader::from_reader(LineCounter { input: text.stream, line: 1 }.take(0));
    let mut articles = Articles { reader, depth: 0 };
    super::with_columns(COLUMNS, Box::new(std::iter::from_fn(move || articles.next_row().transpose())))
}

/// The element whose text is being gathered. Markup inside it, such as `<i>`, is passed over.
#[derive(Clone, Copy)]
enum Field {
    Pmid,
    Title,
    Book,
    Summary,
    Heading,
    /// A translation or a lay summary, which MEDLINE's own format keeps apart too.
    OtherAbstract,
}

struct Articles<'a> {
    reader: Reader<Take<LineCounter<'a>>>,
    depth: usize,
}

impl Articles<'_> {
    fn next_row(&mut self) -> Result<Option<Row>, Fault> {
        self.reader.get_mut().set_limit(MAX_ROW_BYTES as u64);
        let start = self.line();
        match self.next_article() {
            _ if self.reader.get_ref().limit() == 0 => Err(Problem::RowTooLong.at(start)),
            Ok(article) => Ok(article.map(|article| article.into_row(start))),
            Err(problem) => Err(problem.at(self.line())),
        }
    }

    fn line(&self) -> u64 {
        self.reader.get_ref().get_ref().line
    }

    fn next_article(&mut self) -> Result<Option<Article>, Problem> {
        let mut article = Article::default();
        let mut open_field = None;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            let field = open_field.map(|(field, _)| field);
            match self.reader.read_event_into(&mut buffer).map_err(Problem::damaged)? {
                Event::Start(element) => {
                    self.depth += 1;
                    open_field = open_field.or_else(|| Some((begin(&element, &mut article)?, self.depth)));
                }
                Event::End(element) => {
                    open_field = open_field.filter(|&(_, depth)| depth < self.depth);
                    self.depth -= 1;
                    if ["MedlineCitation", "BookDocument"].contains(&element.name().as_ref()) {
                        return Ok(Some(article));
                    }
                }
                Event::Text(text) => append(&mut article, field, &text),
                Event::CData(text) => append(&mut article, field, &text),
                Event::GeneralRef(name) => {
                    append(&mut article, field, &unescape(&format!("&{};", &*name)).map_err(Problem::damaged)?);
                }
                Event::Eof if self.depth > 0 => return Err(Problem::damaged("the XML ends inside an element")),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }
}

fn begin(element: &BytesStart, article: &mut Article) -> Option<Field> {
    let is_major = || element.try_get_attribute("MajorTopicYN").ok().flatten().is_some_and(|mark| mark.value == "Y");
    match element.name().as_ref() {
        "MedlineCitation" | "BookDocument" => *article = Article::default(),
        // Later PMIDs are those of comments and corrections.
        "PMID" if article.pmid.is_empty() => return Some(Field::Pmid),
        "ArticleTitle" => return Some(Field::Title),
        "BookTitle" => return Some(Field::Book),
        "OtherAbstract" => return Some(Field::OtherAbstract),
        "AbstractText" => {
            article.summary.push(' ');
            return Some(Field::Summary);
        }
        "DescriptorName" => {
            article.headings.push((String::new(), is_major()));
            return Some(Field::Heading);
        }
        "QualifierName" => article.headings.last_mut()?.1 |= is_major(),
        _ => {}
    }
    None
}

fn append(article: &mut Article, field: Option<Field>, text: &str) {
    match (field, article.headings.last_mut()) {
        (Some(Field::Pmid), _) => article.pmid.push_str(text),
        (Some(Field::Title), _) => article.title.push_str(text),
        (Some(Field::Book), _) => article.book.push_str(text),
        (Some(Field::Summary), _) => article.summary.push_str(text),
        (Some(Field::Heading), Some((heading, _))) => heading.push_str(text),
        _ => {}
    }
}

/// The XML parser counts bytes, and a person needs a line.
struct LineCounter<'a> {
    input: Stream<'a>,
    line: u64,
}

impl Read for LineCounter<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for LineCounter<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.input.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        let consumed = self.input.fill_buf().unwrap_or_default().iter().take(count);
        self.line += consumed.filter(|&&byte| byte == b'\n').count() as u64;
        self.input.consume(count);
    }
}
