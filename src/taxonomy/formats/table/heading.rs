//! What a column's name says of it. Each list is of words, which may also end in "s".

use crate::table::names::fold;
use crate::taxonomy::languages::normalize;

pub const ID: &str = "id code uri url iri notation identifier gid ui uuid slug código codigo codice kode kod koodi tunnus код 代码 编码 コード 코드";
/// These may also count the rows.
pub const KEY: &str = "key no nr num number nummer numéro schlüssel";
pub const NAME: &str = "name preflabel title label term heading caption preferred pref titel titre título titulo \
    bezeichnung benennung libellé libelle intitulé nom nombre nome naam navn namn nimi nazwa denominación \
    название наименование 名称 名前 명칭";
/// A name in some files, and a definition in others.
pub const DESCRIPTION: &str =
    "description desc descr descriptor text beschreibung descripción descrição descrizione omschrijving";
pub const NOTE: &str = "definition note comment remark include included exclude excluded inclusion exclusion example scope \
    explanation explanatory ruling task definición définition erläuterung";
pub const SYNONYM: &str = "synonym synonyme alias aliases altlabel alt alternate alternative hidden hiddenlabel";
pub const PARENT: &str = "parent broader pid superior supercategory padre pai eltern übergeordnet oberbegriff";
/// What a row records beside the concept, or says of other concepts.
pub const OTHER: &str = "order seq sequence sort index row line position unnamed rank count total date year amount price \
    weight percent created modified updated version mapping match matches reference related see replaced wikidata \
    scheme status image icon type";
/// With a number these name a level, and without one they tell each row's.
pub const LEVEL: &str = "level lvl lv l tier depth indent niveau ebene nivel nível livello taso";
/// What schemes call their levels.
pub const RANK: &str = "section division group class segment family commodity category categories cat major minor broad \
    detailed submajor chapter sector industry domain department topic theme brick kategorie gruppe klasse abschnitt \
    abteilung catégorie categoría categoria groupe classe grupo clase sección división";

/// Two-letter codes, but not `id`.
const LANGUAGES: &str = "af ar bg bn bs ca cs cy da de el en es et eu fa fi fr ga gl he hi hr hu hy is it ja ka kk ko la \
    lb lt lv mk ms mt nb nl nn no pl pt ro ru se sk sl sq sr sv sw ta th tr uk ur vi zh";
const LANGUAGE_NAMES: &str = "english=en eng=en french=fr français=fr fra=fr fre=fr german=de deutsch=de deu=de ger=de \
    spanish=es español=es spa=es italian=it ita=it portuguese=pt dutch=nl finnish=fi swedish=sv swe=sv welsh=cy \
    russian=ru chinese=zh japanese=ja arabic=ar";

pub struct Heading {
    /// In lower case, and without the language.
    words: Vec<String>,
    pub language: Option<String>,
}

impl Heading {
    /// Only a column of text can have a language: above codes, "No" is a number.
    pub fn new(name: &str, is_text: bool) -> Self {
        let mut words = split(name);
        let language = if is_text { take_language(&mut words) } else { None };
        Self { words, language }
    }

    pub fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_in(word, list))
    }

    /// Its place in a list of whole names.
    pub fn place_in(&self, names: &[&str]) -> Option<usize> {
        let stem = self.stem();
        names.iter().position(|&name| name == stem)
    }

    pub fn stem(&self) -> String {
        fold(&self.words.concat())
    }

    /// What it is the code or the name of: "segment" for "Segment Title".
    pub fn subject(&self) -> String {
        let is_role = |word: &str| [ID, KEY, NAME, DESCRIPTION].iter().any(|list| is_in(word, list));
        self.words.iter().map(String::as_str).filter(|word| !is_role(word)).collect()
    }

    /// The 2 of "Level 2 code" or "category_2".
    pub fn level(&self) -> Option<u32> {
        let names_level = |word: &str| is_in(word, LEVEL) || is_in(word, "category cat categorylevel");
        self.words
            .windows(2)
            .find_map(|pair| pair[1].parse().ok().filter(|&number| number < 100 && names_level(&pair[0])))
    }

    pub fn has_rank(&self) -> bool {
        self.words.iter().any(|word| is_rank(word))
    }

    /// Whether it is a level's name and no more, like "Sub-major group".
    pub fn is_only_rank(&self) -> bool {
        self.has_rank() && self.words.iter().all(|word| is_rank(word) || is_in(word, "sub unit occupation level"))
    }

    /// Whether it has any word that columns are named with.
    pub fn is_familiar(&self) -> bool {
        self.has_rank() || [ID, KEY, NAME, DESCRIPTION, NOTE, SYNONYM, PARENT, LEVEL].iter().any(|list| self.has(list))
    }
}

fn is_rank(word: &str) -> bool {
    is_in(word.trim_start_matches("sub").trim_start_matches("unter").trim_start_matches("ober"), RANK)
}

fn is_in(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(word);
    list.split(' ').any(|known| known == word || known == singular)
}

/// Splits at punctuation, at `camelCase` and round numbers, and parts `hscode` and `parentid`.
fn split(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().take(200).collect();
    let is_one_word = |a: &char, b: &char| {
        a.is_alphanumeric()
            && b.is_alphanumeric()
            && a.is_numeric() == b.is_numeric()
            && !(a.is_lowercase() && b.is_uppercase())
    };
    let mut words = Vec::new();
    for run in letters.chunk_by(is_one_word).filter(|run| run[0].is_alphanumeric()) {
        let word = String::from_iter(run).to_lowercase();
        let ending =
            || ["code", "name", "title", "bezeichnung"].iter().find_map(|end| word.strip_suffix(end)).map(str::len);
        let cut = ["parent", "broader"]
            .iter()
            .find(|start| word.starts_with(*start))
            .map(|start| start.len())
            .or_else(ending);
        let (first, second) = word.split_at(cut.filter(|_| word != "parents").unwrap_or(0));
        words.extend([first, second].into_iter().filter(|part| !part.is_empty()).map(String::from));
    }
    words
}

/// From `label_fi`, `Name (en-GB)`, `EN` or `English title`.
fn take_language(words: &mut Vec<String>) -> Option<String> {
    let code = |word: &str| {
        let named = || LANGUAGE_NAMES.split(' ').find_map(|pair| pair.strip_prefix(word)?.strip_prefix('='));
        LANGUAGES.split(' ').find(|&code| code == word).or_else(named)
    };
    let is_region = |word: &str| word.len() == 2 || word == "hans" || word == "hant";
    let (tag, taken) = match &words[..] {
        [.., language, region] if is_region(region) && language.len() == 2 && code(language).is_some() => {
            (normalize(&format!("{language}-{region}")), words.len() - 2..words.len())
        }
        [first, .., last] if code(last).is_none() => (code(first)?.to_owned(), 0..1),
        _ => (code(words.last()?)?.to_owned(), words.len() - 1..words.len()),
    };
    words.drain(taken);
    Some(tag)
}
