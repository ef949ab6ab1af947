//! MeSH's descriptor files: `desc2025.xml`, and `d2025.bin` in ASCII.

use std::collections::BTreeMap;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;

use super::super::Parsed;
use super::super::unread::root_element;
use crate::table::{Fault, Problem};
use crate::taxonomy::{Concept, TaxonomyFormat, TaxonomyUnderstood};

#[derive(Clone, Copy)]
pub enum Syntax {
    Ascii,
    Xml,
}

#[derive(Default)]
struct Descriptor {
    heading: String,
    ui: String,
    numbers: Vec<String>,
    terms: Vec<String>,
}

pub fn recognize(head: &str) -> Option<Syntax> {
    if head.starts_with("*NEWRECORD") {
        return head.contains("\nMH = ").then_some(Syntax::Ascii);
    }
    root_element(head).is_some_and(|root| root.starts_with("DescriptorRecord")).then_some(Syntax::Xml)
}

/// A heading is its own id, as in `mtrees` and in PubMed's records.
pub fn read(text: &str, syntax: Syntax) -> Result<Parsed, Fault> {
    let descriptors = match syntax {
        Syntax::Ascii => parse_ascii(text),
        Syntax::Xml => parse_xml(text)?,
    };
    let (mut headings, mut concepts) = (BTreeMap::new(), Vec::new());
    for Descriptor { heading, ui, numbers, terms } in &descriptors {
        if heading.is_empty() || ui.is_empty() {
            return Err(Problem::damaged("a descriptor lacks its heading or its unique id").into());
        }
        if let Some(other) = numbers.iter().find(|number| !super::is_tree_number(number)) {
            return Err(Problem::expected("a tree number such as C14.280", other).into());
        }
        headings.extend(numbers.iter().map(|number| (number.as_str(), heading.as_str())));
        let synonyms = terms.iter().filter(|&term| term != heading).cloned().collect();
        concepts.push(Concept { synonyms, aliases: vec![ui.clone()], ..Concept::new(heading, heading) });
    }
    Ok((super::place(&headings, &concepts)?, TaxonomyUnderstood::of(TaxonomyFormat::Mesh)))
}

fn parse_ascii(text: &str) -> Vec<Descriptor> {
    let parse = |record: &str| {
        let mut descriptor = Descriptor::default();
        for (field, value) in record.lines().filter_map(|line| line.trim_end().split_once(" = ")) {
            match field {
                "MH" => descriptor.heading = value.into(),
                "UI" => descriptor.ui = value.into(),
                "MN" => descriptor.numbers.push(value.into()),
                "ENTRY" | "PRINT ENTRY" => descriptor.terms.extend(value.split('|').next().map(String::from)),
                _ => {}
            }
        }
        descriptor
    };
    text.split("*NEWRECORD").skip(1).map(parse).collect()
}

/// Descriptors name one another deep inside their records, so only the whole path tells what an element is.
fn parse_xml(text: &str) -> Result<Vec<Descriptor>, Problem> {
    let mut reader = Reader::from_str(text);
    let (mut descriptors, mut descriptor) = (Vec::new(), Descriptor::default());
    let (mut path, mut content) = (String::new(), String::new());
    loop {
        match reader.read_event().map_err(Problem::damaged)? {
            Event::Start(element) => {
                path.extend(["/", element.name().as_ref()]);
                content.clear();
            }
            Event::Text(text) => content.push_str(&text),
            Event::CData(text) => content.push_str(&text),
            Event::GeneralRef(name) => content += &unescape(&format!("&{};", &*name)).map_err(Problem::damaged)?,
            Event::End(_) => {
                let value = || content.trim().to_owned();
                match path.trim_start_matches("/DescriptorRecordSet").strip_prefix("/DescriptorRecord") {
                    Some("") => descriptors.push(std::mem::take(&mut descriptor)),
                    Some("/DescriptorUI") => descriptor.ui = value(),
                    Some("/DescriptorName/String") => descriptor.heading = value(),
                    Some("/TreeNumberList/TreeNumber") => descriptor.numbers.push(value()),
                    Some("/ConceptList/Concept/TermList/Term/String") => descriptor.terms.push(value()),
                    _ => {}
                }
                path.truncate(path.rfind('/').unwrap_or(0));
            }
            Event::Eof if path.is_empty() => return Ok(descriptors),
            Event::Eof => return Err(Problem::damaged("the XML ends inside an element")),
            _ => {}
        }
    }
}
