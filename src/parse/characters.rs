//! The many characters that keyboards and word processors give for the same thing.

/// How far the full-width forms (`２０，`) lie from their ASCII originals.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII character that this one stands for, or itself.
pub fn plain_character(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '。' => '.',
        '−' | '–' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => character,
    }
}

/// The digit that a superscript stands for.
fn raised_digit(character: char) -> Option<char> {
    let digit = "⁰¹²³⁴⁵⁶⁷⁸⁹"
        .chars()
        .position(|raised| raised == character)?;
    Some(char::from(b'0' + digit as u8))
}

/// The text in plain characters, with `3²` as `3^2` and every line end as `\n`.
pub fn plain_text(text: &str) -> Vec<char> {
    let mut plain = Vec::new();
    let mut in_superscript = false;
    for character in text.chars() {
        let raised = raised_digit(character);
        if raised.is_some() && !in_superscript {
            plain.push('^');
        }
        in_superscript = raised.is_some();
        plain.push(match character {
            '\r' => '\n',
            _ => raised.unwrap_or(plain_character(character)),
        });
    }
    plain
}

/// Whether this is blank: a space of any width, a line end, or a byte order mark.
pub fn is_space(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{2028}' | '\u{202f}' | '\u{3000}' | '\u{feff}'
    )
}

/// Whether this stands between piles.
pub fn is_separator(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';' | '+' | '|' | '"')
}

/// The partner of an opening bracket.
pub fn closing_bracket(opening: char) -> Option<char> {
    match opening {
        '[' => Some(']'),
        '(' => Some(')'),
        '{' => Some('}'),
        _ => None,
    }
}

/// Whether this opens or closes a list.
pub fn is_bracket(character: char) -> bool {
    closing_bracket(character).is_some() || matches!(character, ']' | ')' | '}')
}

/// The text without blanks or quotation marks at either end.
pub fn trim(text: &[char]) -> &[char] {
    let is_content = |&c: &char| !is_space(c) && c != '"';
    let start = text.iter().position(is_content).unwrap_or(0);
    let end = text.iter().rposition(is_content).map_or(0, |last| last + 1);
    &text[start..end]
}
