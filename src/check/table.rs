//! Many programs' verdicts as CSV, for a spreadsheet. The command and the page write the same.

use super::{Report, Verdict};

/// The first line.
pub const HEADER: &str = "file,verdict,fault,line,rounds_checked,deals,message\n";

/// Whether a terminal or a spreadsheet would obey a character, and not show it: a control
/// character, a line separator, or one that changes the direction of text.
pub fn is_control(mark: char) -> bool {
    mark.is_control()
        || matches!(mark, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text as one cell. A spreadsheet would run what begins like a formula, and turn what looks like
/// a number or a date into one, so those get an apostrophe in front. A control character becomes
/// a space.
fn cell(text: &str) -> String {
    let text = text.replace(is_control, " ");
    let is_formula = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = text.contains(|mark: char| mark.is_ascii_digit())
        && !text.contains(|mark: char| mark.is_alphabetic() && !"eE".contains(mark));
    let guard = if is_formula || is_number { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// One line. Its `figures` are the rounds checked and the deals, and its `texts` are the last cells.
pub fn line(name: &str, verdict: Verdict, figures: [u32; 2], texts: &[&str]) -> String {
    let fault = verdict.fault().map_or("", |(fault, _)| fault.name());
    let line = verdict
        .fault()
        .map_or(String::new(), |(_, line)| line.to_string());
    let (name, verdict, [rounds, deals]) = (cell(name), verdict.name(), figures);
    let texts = Vec::from_iter(texts.iter().map(|text| cell(text))).join(",");
    format!("{name},{verdict},{fault},{line},{rounds},{deals},{texts}\n")
}

/// The line for one file.
pub fn row(file: &str, report: &Report) -> String {
    let figures = [report.rounds_checked, report.deals];
    line(file, report.verdict, figures, &[&report.message.text()])
}
