//! Many programs' verdicts as CSV, for a spreadsheet. The command and the page write the same.

use super::Report;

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

/// One program's line. In a class's marks, the name of the `program` that was run is a column too.
pub fn row(file: &str, report: &Report, program: Option<&str>) -> String {
    let found = report.verdict.fault();
    let fault = found.map_or("", |(fault, _)| fault.name());
    let line = found.map_or(String::new(), |(_, line)| line.to_string());
    let file = cell(file);
    let verdict = report.verdict.name();
    let message = cell(&report.message.text());
    let rounds = report.rounds_checked;
    let deals = report.deals;
    let program = program.map_or(String::new(), |name| cell(name) + ",");
    format!("{file},{verdict},{fault},{line},{rounds},{deals},{program}{message}\n")
}
