//! From bytes to the text that a terminal would show.

use std::iter::Peekable;
use std::str::Chars;

/// The most output that is read: 8 MiB.
pub const MAX_OUTPUT_BYTES: usize = 8 << 20;

/// The bytes at the start from which UTF-16 with no byte order mark is recognised.
const SAMPLE_BYTES: usize = 64;

const ESCAPE: char = '\u{1b}';

/// The text in some output, without colour codes, and with every line ended by `\n` alone.
/// Output past the limit is cut at the end of a line.
pub fn decode(output: &[u8]) -> String {
    let bytes = &output[..output.len().min(MAX_OUTPUT_BYTES)];
    let mut text = as_shown(&utf16(bytes).unwrap_or_else(|| utf8(bytes)));
    if let Some(end) = text.rfind('\n').filter(|_| bytes.len() < output.len()) {
        text.truncate(end);
    }
    text
}

/// Reads UTF-16, as a PowerShell redirect writes it, if that is what this is.
fn utf16(bytes: &[u8]) -> Option<String> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let mostly_zero = |side: usize| {
        let zeros = sample.chunks_exact(2).filter(|pair| pair[side] == 0);
        4 * zeros.count() > sample.len()
    };
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if mostly_zero(1) => u16::from_le_bytes,
        _ if mostly_zero(0) => u16::from_be_bytes,
        _ => return None,
    };
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    Some(char::decode_utf16(units).flatten().collect())
}

/// Reads UTF-8. A stray byte is taken as Windows-1252, as far as that matters to a game.
fn utf8(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x85 => '…',
            0x96 => '–',
            _ => char::from(byte),
        }));
    }
    text
}

/// Drops what only steers a terminal.
fn as_shown(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // Most lines have neither a control character nor what could end a colour code.
        let bytes = line.strip_suffix('\n').unwrap_or(line).as_bytes();
        let is_plain = bytes.iter().all(|byte| matches!(byte, b' '..=b'~'))
            && !bytes
                .windows(2)
                .any(|pair| pair[1] == b'm' && pair[0].is_ascii_digit());
        match is_plain {
            true => shown.push_str(line),
            false => show_line(line, &mut shown),
        }
    }
    shown
}

/// Adds what a terminal would show of one line.
fn show_line(text: &str, shown: &mut String) {
    let mut rest = text.chars().peekable();
    while let Some(character) = rest.next() {
        match character {
            ESCAPE => skip_escape(&mut rest),
            // Copying from a console can lose the escape, and leave the rest of a colour code.
            '[' if skip_colour(&mut rest) => {
                let stand_in = ["^[", "←", "␛"].iter().find(|&mark| shown.ends_with(mark));
                shown.truncate(shown.len() - stand_in.map_or(0, |mark| mark.len()));
            }
            '\r' if ends_the_same_line(&rest) => {}
            '\r' | '\n' => shown.push('\n'),
            '\t' => shown.push('\t'),
            '\u{feff}' => {}
            _ if character.is_control() => {}
            _ => shown.push(character),
        }
    }
}

/// Whether a `\r` belongs to the `\n` after it. Some Windows programs write two.
fn ends_the_same_line(rest: &Peekable<Chars>) -> bool {
    rest.clone().take(2).find(|&next| next != '\r') == Some('\n')
}

/// Moves past the rest of an escape sequence.
fn skip_escape(rest: &mut Peekable<Chars>) {
    if rest.next_if_eq(&']').is_some() {
        while rest.next_if(|next| !next.is_control()).is_some() {}
        return;
    }
    if rest.next_if_eq(&'[').is_some() {
        while rest.next_if(|next| matches!(next, '0'..='?')).is_some() {}
    }
    while rest.next_if(|next| matches!(next, '!'..='/')).is_some() {}
    rest.next_if(char::is_ascii_graphic);
}

/// Moves past `1;32m`, if that comes next, and tells whether it did.
fn skip_colour(rest: &mut Peekable<Chars>) -> bool {
    let mut ahead = rest.clone();
    let has_code = ahead.peek().is_some_and(char::is_ascii_digit);
    while ahead
        .next_if(|next| matches!(next, '0'..='9' | ';'))
        .is_some()
    {}
    let is_colour = has_code && ahead.next() == Some('m');
    if is_colour {
        *rest = ahead;
    }
    is_colour
}
