//! Which lines of some output were read.

use bulgarian_solitaire::internal::{Report, shown_lines};

/// The most ranges of lines that are listed.
const MOST_RANGES: usize = 12;

/// Says which lines were read as what, and which were passed over. Blank ones are neither.
pub fn lines_read(printed: &str, report: &Report) -> String {
    let mut ranges: [Vec<(u32, u32)>; 3] = Default::default();
    let mut previous = None;
    for (text, line) in shown_lines(printed).iter().zip(1..) {
        if text.trim().is_empty() {
            continue;
        }
        let kinds = [&report.position_lines, &report.total_lines];
        let kind = kinds.iter().position(|lines| lines.contains(&line));
        let ranges = &mut ranges[kind.unwrap_or(kinds.len())];
        match ranges.last_mut().filter(|_| previous == Some(kind)) {
            Some((_, last)) => *last = line,
            None => ranges.push((line, line)),
        }
        previous = Some(kind);
    }
    let [positions, totals, passed] = ranges.map(|ranges| listed(&ranges));
    format!(
        "\nLines read as positions: {positions}\nLines read as totals: {totals}\nLines passed over: {passed}\n"
    )
}

/// Writes ranges as `1, 3-17`, shortened.
fn listed(ranges: &[(u32, u32)]) -> String {
    let mut parts: Vec<String> = (ranges.iter().take(MOST_RANGES))
        .map(|&(first, last)| {
            if first == last {
                format!("{first}")
            } else {
                format!("{first}-{last}")
            }
        })
        .collect();
    match ranges {
        [] => parts.push("none".into()),
        [.., (_, last)] if ranges.len() > MOST_RANGES => {
            parts.push(format!("and more up to {last}"))
        }
        _ => {}
    }
    parts.join(", ")
}
