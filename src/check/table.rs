//! Many programs' verdicts as CSV, for a spreadsheet. The command and the page write the same.

use super::Report;

/// The first line.
pub const HEADER: &str = "file,verdict,fault,line,rounds_checked,deals,message\n";

/// Text as one cell. A spreadsheet would run what begins like a formula, and turn what looks like
/// a number or a date into one, so those get an apostrophe in front.
fn cell(text: &str) -> String {
    let is_formula = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r', '\n']);
    let is_number = text.contains(|mark: char| mark.is_ascii_digit())
        && !text.contains(|mark: char| mark.is_alphabetic() && !"eE".contains(mark));
    let guard = if is_formula || is_number { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// One program's line.
pub fn row(file: &str, report: &Report) -> String {
    let Report {
        verdict,
        rounds_checked,
        deals,
        ..
    } = report;
    let fault = (verdict.fault()).map_or(",".into(), |(fault, line)| {
        format!("{},{line}", fault.name())
    });
    let (file, message) = (cell(file), cell(&report.message.replace('\n', " ")));
    format!(
        "{file},{},{fault},{rounds_checked},{deals},{message}\n",
        verdict.name()
    )
}
