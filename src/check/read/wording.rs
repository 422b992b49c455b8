//! What a program's words say about the numbers near them. Only English is known, and words are
//! only ever hints: output in any language is read by its shape.

use super::scan::Numbers;
use crate::random::scramble;

const ROUND_WORDS: &str = "round move step turn iteration generation";
const AMOUNT_WORDS: &str = "pile card stack heap size sum seed second ms deck";
const START_STEMS: &str = "start initial init original begin opening deal from";
const PROMPT_STEMS: &str = "enter type input give please game play solitaire simulat";
const EXPECTED_STEMS: &str = "expect exp should";
const EXAMPLE_STEMS: &str = "goal target want example like such until when must need ends aim";
const OTHER_COUNT_STEMS: &str =
    "max most limit average mean worst best cycle period every ago repeat";
const END_STEMS: &str = "over ended finish done complete solved";
const OMITTED_STEMS: &str = "omitted skipped snip";
const CRASH_MARKS: [&str; 6] = [
    "exception",
    "traceback",
    "panicked",
    "segmentation",
    "core dumped",
    "stack overflow",
];

/// The words in some text.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    (text.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty())
}

/// Whether a word, or its singular, is in a list.
fn is_among(word: &str, list: &str) -> bool {
    (list.split(' ')).any(|known| word == known || word.strip_suffix('s') == Some(known))
}

/// Whether any word of the text begins with one of the stems. A very short stem must match whole.
fn mentions(text: &str, stems: &str) -> bool {
    let matches =
        |word: &str, stem: &str| word == stem || (stem.len() > 3 && word.starts_with(stem));
    words(text).any(|word| stems.split(' ').any(|stem| matches(word, stem)))
}

/// Whether the text has any letter.
pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether this is `round`, or another word for one.
pub fn is_round_word(word: &str) -> bool {
    is_among(word, ROUND_WORDS)
}

/// Whether a label calls its position the start of a game, and not of a round.
pub fn names_start(label: &str) -> bool {
    mentions(label, START_STEMS) && !words(label).any(is_round_word)
}

/// Whether a label may be a prompt or a title, after which anything can be printed.
pub fn may_be_prompt(label: &str) -> bool {
    mentions(label, PROMPT_STEMS) || label.contains('?')
}

/// Whether a label marks what a tester expects.
pub fn names_expected(label: &str) -> bool {
    mentions(label, EXPECTED_STEMS)
}

/// Whether a line is a tester's question or answer.
pub fn is_testers(line: &str) -> bool {
    names_expected(line) || matches!(line.trim(), "true" | "false")
}

/// Whether a label marks an example or a goal.
pub fn names_example(label: &str) -> bool {
    mentions(label, EXAMPLE_STEMS) || label.contains("e.g")
}

/// Whether a line begins a stack trace.
pub fn is_crash(line: &str) -> bool {
    let is_error_class = |word: &str| word.len() > "error".len() && word.ends_with("error");
    CRASH_MARKS.iter().any(|mark| line.contains(mark)) || words(line).any(is_error_class)
}

/// Whether the text begins with dots that stand for something left out.
pub fn begins_with_dots(text: &str) -> bool {
    let is_padding = |c: &char| " [](){}<>,".contains(*c);
    let marks: String = text.chars().filter(|c| !is_padding(c)).take(3).collect();
    marks == "..." || marks.starts_with(['…', '⋮', '⋯'])
}

/// Whether a line with no position stands for rounds that are left out.
pub fn is_gap(line: &str) -> bool {
    begins_with_dots(line) || line.trim() == "." || mentions(line, OMITTED_STEMS)
}

/// The word that directly follows a number, past `rd` in `3rd` and the like.
fn word_after<'a>(number: &Numbers<'a>) -> Option<&'a str> {
    let directly = number.after.trim_start().starts_with(char::is_alphabetic);
    let mut rest = words(number.after).filter(|_| directly);
    rest.find(|word| !is_among(word, "st nd rd th total"))
}

/// The value of a number that stands alone.
fn alone(number: &Numbers) -> Option<u32> {
    match number.values[..] {
        [value] => value.try_into().ok(),
        _ => None,
    }
}

/// Whether a number is one of piles, cards or the like.
fn is_amount(number: &Numbers) -> bool {
    let word = word_after(number).or(words(number.before).next_back());
    word.is_some_and(|word| is_among(word, AMOUNT_WORDS))
}

/// The number that a line calls its round: `Round 3`, or `after 3 moves`.
pub fn named_round(numbers: &[Numbers]) -> Option<u32> {
    let is_named = |number: &&Numbers| {
        let before = words(number.before).rfind(|word| !is_among(word, "no nr number"));
        before.is_some_and(is_round_word) || word_after(number).is_some_and(is_round_word)
    };
    numbers.iter().filter(is_named).find_map(alone)
}

/// The number in a label such as `12:` or `[12] Current:`, if there is just the one.
pub fn unnamed_round(label: &[Numbers]) -> Option<u32> {
    match label {
        [number] if !is_amount(number) => alone(number),
        _ => None,
    }
}

/// The total of rounds that a number reports: `16 rounds`, `Moves: 16`, `Over after round 16`.
pub fn total_of_rounds(number: &Numbers) -> Option<u32> {
    let label = number
        .before
        .rsplit(['.', '!', ',', ';'])
        .next()
        .unwrap_or("");
    let is_plural = |word: &str| is_round_word(word) && word.ends_with('s');
    let is_total = match word_after(number) {
        Some(word) => is_round_word(word) && !number.after.starts_with(char::is_alphabetic),
        None => {
            let counts = mentions(label, "count total") && words(label).any(is_round_word);
            let names_one = words(label)
                .next_back()
                .is_some_and(|word| is_round_word(word) && !is_plural(word));
            let is_last_one = mentions(label, END_STEMS) && mentions(label, "after");
            let is_named = if names_one {
                is_last_one
            } else {
                words(label).any(is_plural) || counts
            };
            is_named && !is_amount(number)
        }
    };
    let is_other = |text| mentions(text, OTHER_COUNT_STEMS) || names_expected(text);
    alone(number).filter(|_| is_total && !is_other(number.before) && !is_other(number.after))
}

/// Adds text to the fingerprint of a line's shape. Spacing, plurals and `1st` make no difference.
pub fn shape_with(shape: u64, text: &str) -> u64 {
    let ordinal = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|ending| text.strip_prefix(ending));
    let text = ordinal
        .filter(|rest| !rest.starts_with(char::is_alphabetic))
        .unwrap_or(text);
    let marks = text
        .chars()
        .filter(|&c| !matches!(c, ' ' | 's' | '0'..='9'));
    marks.fold(scramble(shape + 1), |shape, mark| {
        scramble(shape ^ u64::from(mark))
    }) >> 1
}
