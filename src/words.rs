//! Numbers and users' text, as messages show them.

/// The most characters of a user's text that a message repeats.
const LONGEST_QUOTE: usize = 24;

/// Writes the numbers with a separator between them.
pub fn joined(numbers: &[impl ToString], separator: &str) -> String {
    let numbers: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    numbers.join(separator)
}

/// Writes a number with its thousands apart: `89,134`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => format!("{number}"),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Writes `1 card` or `2 cards`.
pub fn count_of(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// A user's text, shortened, and without control characters.
pub fn excerpt(text: impl IntoIterator<Item = char>) -> String {
    let mut quote = String::new();
    for (index, character) in text.into_iter().enumerate() {
        if index == LONGEST_QUOTE {
            quote.push_str("...");
            break;
        }
        quote.push(match character {
            '\t' | '\n' | '\r' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            _ if character.is_control() => char::REPLACEMENT_CHARACTER,
            _ => character,
        });
    }
    quote
}
