//! The log as bytes. `docs/reference/feedback.md` specifies them.

use super::{Answer, FeedbackError, MAX_ANSWERS, MAX_STORED_BYTES, NewLabel, Phrase, Precedent};
use crate::codec::crc_32;

const MAGIC: &[u8; 8] = b"\x89TAGSAID";
const VERSION: u32 = 1;

const ACCEPTED: u8 = 1;
const NEW_LABEL: u8 = 2;
const AGREES: u8 = 4;

pub(super) fn write(answers: &[Answer]) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
    for Answer { phrase, label, is_accepted, new, precedent } in answers {
        let flags = [(*is_accepted, ACCEPTED), (new.is_some(), NEW_LABEL), (precedent.agrees, AGREES)];
        bytes.extend([flags.iter().map(|&(is_set, flag)| u8::from(is_set) * flag).sum(), precedent.likeness]);
        bytes.extend(phrase.key.to_le_bytes());
        let described = new.iter().flat_map(|new| [&new.name, &new.parent]).map(|part| part.as_deref().unwrap_or(""));
        for string in [phrase.text.as_str(), label].into_iter().chain(described) {
            bytes.extend((string.len() as u32).to_le_bytes());
            bytes.extend(string.as_bytes());
        }
    }
    bytes.extend(crc_32(&bytes).to_le_bytes());
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Answer>, FeedbackError> {
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(FeedbackError::NotAState);
    }
    let checked = bytes.split_last_chunk().filter(|&(checked, &sum)| crc_32(checked) == u32::from_le_bytes(sum));
    let mut rest = Rest(checked.and_then(|(checked, _)| checked.get(MAGIC.len()..)).unwrap_or_default());
    match rest.take().map(u32::from_le_bytes) {
        Some(VERSION) => rest.answers().ok_or(FeedbackError::Corrupted),
        Some(newer) if newer > VERSION => Err(FeedbackError::Newer(newer)),
        _ => Err(FeedbackError::Corrupted),
    }
}

/// The bytes that are still to be read.
struct Rest<'a>(&'a [u8]);

impl Rest<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn string(&mut self) -> Option<String> {
        let length = u32::from_le_bytes(self.take()?) as usize;
        str::from_utf8(self.0.split_off(..length)?).ok().map(str::to_owned)
    }

    fn answers(mut self) -> Option<Vec<Answer>> {
        let mut answers = Vec::new();
        while !self.0.is_empty() && answers.len() < MAX_ANSWERS {
            let ([flags, likeness], key) = (self.take()?, u64::from_le_bytes(self.take()?));
            let (text, label) = (self.string().filter(|text| text.len() <= MAX_STORED_BYTES)?, self.string()?);
            let mut part = || self.string().map(|part| Some(part).filter(|part| !part.is_empty()));
            let new = if flags & NEW_LABEL == 0 { None } else { Some(NewLabel { name: part()?, parent: part()? }) };
            let precedent = Precedent { likeness, agrees: flags & AGREES != 0 };
            answers.push(Answer {
                phrase: Phrase { key, text },
                label,
                is_accepted: flags & ACCEPTED != 0,
                new,
                precedent,
            });
        }
        self.0.is_empty().then_some(answers)
    }
}
