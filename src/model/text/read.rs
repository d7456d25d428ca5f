use std::iter::Peekable;
use std::str::FromStr;

use strum::VariantArray;

use super::words::{Word, lines, nearest, typed_words, without_comment, words};
use super::{Fault, RecordError, TextRecord};
use crate::model::notation::plain;
use crate::model::{History, Kind, OptionError, Options, Setting, Setup};

impl TextRecord {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte order mark.
    pub fn decode(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::LIMIT {
            return Err(RecordError::TooLong);
        }
        read(&encoding_rs::UTF_8.decode(bytes).0)
    }
}

impl FromStr for TextRecord {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::decode(text.as_bytes())
    }
}

/// A game's key and options, with no moves.
impl FromStr for Setup {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let mut words = words(text, 0).peekable();
        let setup = read_setup(&mut words)?;
        match words.next() {
            Some(word) => Err(word.blame(Fault::UnknownOption { suggestion: None })),
            None => Ok(setup),
        }
    }
}

fn read(text: &str) -> Result<TextRecord, RecordError> {
    let first = lines(text).position(starts_record).unwrap_or(0);
    let mut titles = lines(text).take(first).map(|line| without_comment(line).trim());
    let title = titles.find(|title| !title.is_empty()).unwrap_or_default().to_owned();

    let mut words = words(text, first).peekable();
    let mut history = History::new(read_setup(&mut words)?);
    for (word, number) in words.zip(1..) {
        if let Err(refusal) = word.text.parse().and_then(|wanted| history.play(wanted)) {
            let fault = if word.text.contains('=') {
                Fault::LateOption
            } else if kind_of(&word.text).is_some() {
                Fault::SecondGame
            } else {
                Fault::Move { number, refusal }
            };
            return Err(word.blame(fault));
        }
    }
    Ok(TextRecord { title, history })
}

fn kind_of(word: &str) -> Option<Kind> {
    plain(word).parse().ok()
}

fn starts_record(line: &str) -> bool {
    let words = typed_words(line);
    words.first().and_then(|key| kind_of(key)).is_some_and(|kind| {
        words.get(1).is_none_or(|next| {
            next.contains('=') || next.parse().is_ok_and(|first| kind.spec().writes(first))
        })
    })
}

fn read_setup(words: &mut Peekable<impl Iterator<Item = Word>>) -> Result<Setup, RecordError> {
    let key = words.next().ok_or(RecordError::Empty)?;
    let Some(kind) = kind_of(&key.text) else {
        let suggestion = nearest(&key.text, Kind::ALL);
        return Err(key.blame(Fault::UnknownGame { suggestion }));
    };
    let (mut setup, mut options, mut seen) = (Setup::from(kind), Options::default(), Vec::new());
    while let Some(word) = words.next_if(|word| word.text.contains('=')) {
        let stated = read_option(kind, &plain(&word.text), &mut options, &mut seen);
        setup = stated.map_err(|fault| word.blame(fault))?;
    }
    Ok(setup)
}

fn read_option(
    kind: Kind,
    word: &str,
    options: &mut Options,
    seen: &mut Vec<Setting>,
) -> Result<Setup, Fault> {
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    let unknown = |_| Fault::UnknownOption { suggestion: nearest(name, Setting::VARIANTS) };
    let setting: Setting = name.parse().map_err(unknown)?;
    if seen.contains(&setting) {
        return Err(Fault::RepeatedOption);
    }
    seen.push(setting);
    if !kind.spec().settings().any(|own| own == setting) {
        return Err(Fault::Option(OptionError::Inapplicable(kind, setting)));
    }
    let bad_value = Fault::Option(OptionError::BadValue(kind, setting));
    options.read(kind, setting, value).ok_or(bad_value)?;
    Setup::new(kind, *options).map_err(Fault::Option)
}

impl Word {
    fn blame(self, fault: Fault) -> RecordError {
        RecordError::Word { line: self.line, word: self.text, fault }
    }
}
