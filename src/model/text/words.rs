//! Splits text into words, whatever people put between them.

use crate::model::notation::plain;

/// A word as it was typed, without its move number. `size = 5` is the one word `size=5`.
pub(super) struct Word {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.trim_start_matches('\u{feff}');
    // A lone carriage return ends a line too.
    text.lines().flat_map(|line| line.split('\r'))
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

/// The words of one line: no comment, no separators and no move numbers.
pub fn typed_words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let separates = |sign: char| sign.is_whitespace() || sign == ',' || sign == ';';
    for piece in without_comment(line).split(separates).filter(|piece| !piece.is_empty()) {
        match words.last_mut() {
            Some(last) if last.ends_with('=') || piece.starts_with('=') => last.push_str(piece),
            _ => words.extend(without_number(piece).map(str::to_owned)),
        }
    }
    words
}

fn without_number(piece: &str) -> Option<&str> {
    let after_digits = piece.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    let numbered = after_digits.len() < piece.len() && after_dots.len() < after_digits.len();
    Some(if numbered { after_dots } else { piece }).filter(|rest| !rest.is_empty())
}

/// The words of a text from line `first` on, counted from 0.
pub(super) fn words(text: &str, first: usize) -> impl Iterator<Item = Word> {
    lines(text).enumerate().skip(first).flat_map(|(index, line)| {
        typed_words(line).into_iter().map(move |text| Word { line: index + 1, text })
    })
}

/// The name that `word` is most likely a slip for.
pub fn nearest<'a, T: Copy + Into<&'a str>>(word: &str, names: &[T]) -> Option<T> {
    const LONGEST_SLIP: usize = 32;
    let word = &plain(word);
    let likeness = |name: T| match name.into() {
        _ if word.len() > LONGEST_SLIP => 0.0,
        name if strsim::damerau_levenshtein(word, name) == 1 => 1.0,
        name => strsim::jaro_winkler(word, name),
    };
    let best =
        names.iter().copied().max_by(|&one, &other| likeness(one).total_cmp(&likeness(other)));
    best.filter(|&name| likeness(name) > 0.75)
}

/// As much of a word as a message should quote.
pub fn shortened(word: &str) -> String {
    const LONGEST_QUOTE: usize = 40;
    let mut quote: String = word.chars().take(LONGEST_QUOTE).collect();
    quote.extend((quote.len() < word.len()).then_some('…'));
    quote
}
