//! Which lines of some output were read.

use bulgarian_solitaire::internal::{Report, shown_lines};

/// The most ranges of lines that are listed.
const MOST_RANGES: usize = 12;

/// Says which lines were read as what, and which were passed over. Blank ones are neither.
pub fn lines_read(printed: &str, report: &Report) -> String {
    let lines = shown_lines(printed).into_iter().zip(1..);
    let filled = Vec::from_iter(
        lines
            .filter(|(text, _)| !text.trim().is_empty())
            .map(|(_, line)| line),
    );
    let is_position = |line: &u32| report.position_lines.contains(line);
    let is_total = |line: &u32| report.total_lines.contains(line);
    let positions = listed(&ranges(&filled, is_position));
    let totals = listed(&ranges(&filled, is_total));
    let passed = listed(&ranges(&filled, |line| {
        !is_position(line) && !is_total(line)
    }));
    format!(
        "\nLines read as positions: {positions}\nLines read as totals: {totals}\nLines passed over: {passed}\n"
    )
}

/// The first and last line of each stretch of lines that pass a test.
fn ranges(lines: &[u32], test: impl Fn(&u32) -> bool) -> Vec<(u32, u32)> {
    let stretches = lines.split(|line| !test(line));
    stretches
        .filter_map(|it| Some((*it.first()?, *it.last()?)))
        .collect()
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
