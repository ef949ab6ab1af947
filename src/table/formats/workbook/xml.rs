//! A workbook's XML, as elements that are known by their local names.

use std::borrow::Cow;
use std::io::BufRead;
use std::str::FromStr;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::table::Problem;
use crate::table::bytes::Stream;

pub(crate) enum Node<'a> {
    Open(Element<'a>),
    Close,
    Text(Cow<'a, str>),
    Other,
}

pub(crate) struct Element<'a>(pub BytesStart<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        let found =
            attributes.with_checks(false).map_while(Result::ok).find(|own| own.key.local_name().as_ref() == name);
        found?.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub fn string(&self, name: &str) -> String {
        self.attribute(name).unwrap_or_default().into_owned()
    }

    pub fn number<N: FromStr>(&self, name: &str) -> Option<N> {
        self.attribute(name)?.trim().parse().ok()
    }
}

/// An empty element opens and closes like any other.
pub(crate) struct Xml<'a> {
    reader: Reader<Stream<'a>>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<'a> Xml<'a> {
    pub fn new(input: impl BufRead + 'a) -> Self {
        let mut reader = Reader::from_reader(Box::new(input) as Stream);
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0 }
    }

    /// How many elements are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    /// The next node, until the element at a depth closes. At depth 0, that is the end of the text.
    pub fn next_within(&mut self, depth: usize) -> Result<Option<Node<'_>>, Problem> {
        self.buffer.clear();
        Ok(Some(match self.reader.read_event_into(&mut self.buffer).map_err(Problem::damaged)? {
            Event::Start(element) => {
                self.depth += 1;
                Node::Open(Element(element))
            }
            Event::End(_) => {
                self.depth -= 1;
                return Ok((self.depth >= depth).then_some(Node::Close));
            }
            Event::Text(text) => Node::Text(text.xml10_content()),
            Event::CData(text) => Node::Text(text.xml10_content()),
            Event::GeneralRef(name) => {
                Node::Text(unescape(&format!("&{};", &*name)).map_err(Problem::damaged)?.into_owned().into())
            }
            Event::Eof if self.depth > 0 => return Err(Problem::damaged("the XML ends inside an element")),
            Event::Eof => return Ok(None),
            _ => Node::Other,
        }))
    }

    /// Shows each element within the one that has just opened, or within the whole text.
    pub fn each(&mut self, mut visit: impl FnMut(&Element)) -> Result<(), Problem> {
        let depth = self.depth;
        while let Some(node) = self.next_within(depth)? {
            if let Node::Open(element) = node {
                visit(&element);
            }
        }
        Ok(())
    }

    /// All the text within the element that has just opened.
    pub fn text(&mut self) -> Result<String, Problem> {
        let (depth, mut text) = (self.depth, String::new());
        while let Some(node) = self.next_within(depth)? {
            if let Node::Text(piece) = node {
                text.push_str(&piece);
            }
        }
        Ok(text)
    }

    /// Passes over the rest of the element that has just opened.
    pub fn skip(&mut self) -> Result<(), Problem> {
        self.each(|_| {})
    }
}
