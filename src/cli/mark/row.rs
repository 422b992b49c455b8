//! A student's row, as a pure function of their programs' results.

use super::paths::listed;
use super::result::{Kind, Tried};
use bulgarian_solitaire::internal::{Message, Verdict};

/// What the teacher is told of one student.
pub struct Row {
    pub student: String,
    pub verdict: Verdict,
    /// The rounds checked and the deals, of the first program in the message.
    pub figures: [u32; 2],
    pub message: String,
    /// The programs that the message is about.
    pub program: String,
    /// The programs and their findings, on one line.
    pub brief: String,
    /// What each of those programs printed, in the order of the message.
    pub outputs: Vec<String>,
}

/// The row for some results, with notes on the files that have none.
pub fn of(student: String, mut results: Vec<Tried>, mut notes: Vec<String>) -> Row {
    results.sort_by_key(|tried| tried.kind);
    // The neutral results are only named, unless there are no others.
    let counted = results.partition_point(|tried| tried.kind != Kind::Neutral);
    if counted > 0 && counted < results.len() {
        let names = listed(results.drain(counted..).map(|tried| tried.name));
        notes.insert(0, format!("No whole game is played by {names}."));
    }
    let are_all = |kind| counted > 0 && results.iter().all(|tried| tried.kind == kind);
    let first = results.first().map(|tried| &tried.report);
    let has_verdict = are_all(Kind::Right) || are_all(Kind::Wrong);
    let is_mixed = results.iter().any(|tried| tried.kind != results[0].kind);
    let each = |words: fn(&Message) -> String, is_named: bool| {
        let findings = results
            .iter()
            .map(|tried| finding(tried, words, is_named, is_mixed));
        Vec::from_iter(findings.chain(notes.iter().cloned()))
    };
    Row {
        student,
        verdict: first
            .filter(|_| has_verdict)
            .map_or(Verdict::Unreadable, |report| report.verdict),
        figures: first.map_or([0, 0], |report| [report.rounds_checked, report.deals]),
        message: each(Message::text, results.len() > 1).join("\n"),
        program: Vec::from_iter(results.iter().map(|tried| &*tried.name)).join(", "),
        brief: each(Message::brief, true).join(" "),
        outputs: results.into_iter().map(|tried| tried.output).collect(),
    }
}

/// One program's finding, after its name. If the results differ, its own verdict is given too.
fn finding(tried: &Tried, words: fn(&Message) -> String, is_named: bool, is_mixed: bool) -> String {
    let words = words(&tried.report.message);
    match tried.kind {
        _ if !is_named || tried.name.is_empty() => words,
        Kind::Wrong if is_mixed => format!("{} is wrong. {words}", tried.name),
        _ => format!("{}: {words}", tried.name),
    }
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;
    use bulgarian_solitaire::internal::Fault;

    const FAULT: Verdict = Verdict::Wrong(Fault::Round, 3);

    fn tried(kind: Kind, number: usize) -> Tried {
        let mut tried = Tried::unknown(format!("file{number}"), format!("finding{number}"));
        tried.kind = kind;
        tried.output = format!("{kind:?}");
        // The checker may have found a fault in a neutral or an unknown program too.
        tried.report.verdict = if kind == Right {
            Verdict::Correct
        } else {
            FAULT
        };
        tried
    }

    #[test]
    fn every_mix_of_up_to_four_results_has_its_row() {
        let mut mixes = vec![vec![]];
        for at in 0..1 + 4 + 16 + 64 {
            let longer =
                [Wrong, Unknown, Right, Neutral].map(|kind| [&mixes[at][..], &[kind]].concat());
            mixes.extend(longer);
        }
        for mix in mixes {
            let results = mix
                .iter()
                .zip(0..)
                .map(|(&kind, number)| tried(kind, number));
            let row = of("ann".into(), results.collect(), vec!["note".into()]);
            let expected = match [Right, Wrong, Unknown].map(|kind| mix.contains(&kind)) {
                [true, false, false] => Verdict::Correct,
                [false, true, false] => FAULT,
                _ => Verdict::Unreadable,
            };
            assert_eq!(row.verdict, expected, "{mix:?}");
            let message = row.message.clone();
            let is_all_neutral = mix.iter().all(|&kind| kind == Neutral);
            for (number, &kind) in mix.iter().enumerate() {
                let name = format!("file{number}");
                assert!(
                    row.brief.contains(&name) && (row.program.clone() + &message).contains(&name)
                );
                let has_finding = message.contains(&format!("finding{number}"));
                assert_eq!(
                    has_finding,
                    kind != Neutral || is_all_neutral,
                    "{mix:?}: {message}"
                );
            }
            if let Some(number) = mix.iter().position(|&kind| kind == Wrong) {
                assert!(row.brief.starts_with(&format!("file{number}")), "{mix:?}");
                assert_eq!(row.outputs[0], "Wrong");
            }
            assert!(message.ends_with("note"));
        }
    }
}
