//! All the words of the checker. Its first line stands alone, in a table of many programs.

mod causes;

use super::judge::{Doubt, Finding};
use super::read::Output;
use super::{Verdict, WrongRound};
use crate::deck::Deck;
use crate::words::{count_of, excerpt, grouped, joined};

/// The most piles that a message lists.
const LONGEST_LIST: usize = 60;

/// Output with more lines than this may have lost its start from the top of a terminal.
const LONG_OUTPUT: u32 = 200;

const WHAT_TO_PRINT: &str =
    "Print the start and then each round, one position to a line, such as [19, 4, 8, 9, 5].";
const STOP_IT: &str =
    "If the program never stops, make it stop after 100 rounds, and check that output.";

/// Where a run stands among the others.
#[derive(Default)]
pub struct Context {
    pub runs: usize,
    pub first_line: u32,
    pub strict: bool,
    /// The first fault in a run before the one that was judged.
    pub earlier_fault: Option<Verdict>,
}

/// What to tell the student.
pub fn of(finding: &Finding, output: &Output, context: &Context) -> String {
    let mut lines = headline_and_facts(finding, output);
    let steps = match *finding {
        Finding::Early { cards, .. } => Deck::from_valid(cards).steps(),
        _ => 0,
    };
    lines.extend(causes::explain(finding.causes(), steps));
    let Context {
        runs, first_line, ..
    } = *context;
    match (runs > 1, context.strict, finding.verdict()) {
        (false, ..) => {}
        (true, true, Verdict::Correct) => {
            lines[0] = format!("Your program is right in all {runs} runs.")
        }
        (true, true, _) => lines.push(format!(
            "This is the run from line {first_line}, one of {runs}."
        )),
        (true, false, _) => lines.push(format!(
            "There are several runs. Only the last was judged, from line {first_line}."
        )),
    }
    if runs > 1 && context.strict && finding.verdict() == Verdict::Correct {
        lines.truncate(1);
    }
    if let Some((_, line)) = context.earlier_fault.and_then(Verdict::fault) {
        lines.push(format!("An earlier run has a fault, on line {line}."));
    }
    if output.is_cut {
        lines.push("The output goes on past the limit of 8 MiB or 500,000 lines, so only that much was read.".into());
    }
    lines.join("\n")
}

/// Writes piles as `[5, 3]`, shortened.
fn listed(piles: &[impl std::fmt::Display]) -> String {
    let more = if piles.len() > LONGEST_LIST {
        ", ..."
    } else {
        ""
    };
    format!(
        "[{}{more}]",
        joined(&piles[..piles.len().min(LONGEST_LIST)], ", ")
    )
}

/// Says that a deck has no staircase, if it has none.
fn no_staircase(cards: u32) -> Option<String> {
    let deck = Deck::from_valid(cards);
    let [below, above] = deck
        .triangular_neighbours()
        .map(|cards| grouped(cards.into()));
    let cards = count_of(cards, "card");
    (!deck.is_triangular()).then(|| format!("No staircase exists for {cards}, so the game ends on a cycle; {below} and {above} have one."))
}

/// The lines that compare a wrong round with the right one.
fn comparison(
    WrongRound {
        before,
        expected,
        printed,
    }: &WrongRound,
) -> Vec<String> {
    let shortened: Vec<String> = printed.iter().map(|pile| excerpt(pile.chars())).collect();
    let mut lines = vec![
        format!("Before:   {}", listed(before)),
        format!("Expected: {}, in any order", listed(expected)),
        format!("Printed:  {}", listed(&shortened)),
    ];
    let cards = expected.iter().sum::<i64>() as u64;
    let sizes: Option<Vec<u16>> = printed.iter().map(|pile| pile.parse().ok()).collect();
    let total = sizes.map(|sizes| sizes.into_iter().map(u64::from).sum::<u64>());
    if let Some(total) = total.filter(|&total| total != cards) {
        lines.push(format!(
            "That is {}, but a round keeps all {}.",
            count_of(total, "card"),
            grouped(cards)
        ));
    }
    lines
}

/// A finding, without its causes.
fn headline_and_facts(finding: &Finding, output: &Output) -> Vec<String> {
    let rounds_of = |rounds: u32| count_of(rounds, "round");
    let mut lines = Vec::new();
    match *finding {
        Finding::Right {
            rounds,
            unchecked,
            has_total,
            shows_zeros,
            cycling_cards,
        } => {
            let total = if has_total {
                ", and so is its total"
            } else {
                ""
            };
            lines.push(format!(
                "Your program is right in this game of {}{total}.",
                rounds_of(rounds)
            ));
            lines.extend((unchecked > 0).then(|| {
                format!(
                    "Not checked: {} that the output leaves out.",
                    rounds_of(unchecked)
                )
            }));
            lines.extend(shows_zeros.then(|| {
                "It prints empty piles as 0. They do no harm, but most assignments drop them."
                    .into()
            }));
            lines.extend(cycling_cards.and_then(no_staircase));
        }
        Finding::NegativeDeal { line } => {
            lines.push(format!("Line {line}: the deal has a negative pile."))
        }
        Finding::OtherDeck {
            line,
            cards,
            wanted,
        } => lines.push(format!(
            "Line {line}: the deal has {}, but it should have {}.",
            count_of(cards, "card"),
            grouped(wanted.into())
        )),
        Finding::EndlessDeck { line, cards } => {
            lines.push(format!(
                "Line {line}: the deal has {}, and the program plays on round their cycle.",
                count_of(cards, "card")
            ));
            lines.extend(no_staircase(cards));
        }
        Finding::Round {
            line,
            round,
            ref picture,
            zero_line,
            ..
        } => {
            lines.push(format!("Line {line}: round {round} is not right."));
            lines.extend(comparison(picture));
            lines.extend(zero_line.map(|line| format!("Line {line} still has a pile of 0.")));
        }
        Finding::Early {
            line,
            rounds_left,
            cards,
            crash_line,
            ref causes,
        } => {
            lines.push(format!(
                "Line {line}: the program stops here, {} from the end.",
                rounds_of(rounds_left)
            ));
            lines.extend(no_staircase(cards));
            lines.extend(crash_line.map(|line| format!("It crashed there: see line {line}.")));
            let is_last =
                line + 1 >= output.last_line() && causes.is_empty() && crash_line.is_none();
            lines.extend(
                is_last
                    .then(|| "The output may be cut short: check that all of it is here.".into()),
            );
        }
        Finding::Late {
            line,
            end_round,
            extra,
            cards,
            ..
        } => {
            lines.push(format!(
                "Line {line}: the game was over after {}, but the program plays {} more.",
                rounds_of(end_round),
                grouped(extra.into())
            ));
            lines.extend(no_staircase(cards));
        }
        Finding::Count {
            line,
            printed,
            rounds,
            ..
        } => lines.push(format!(
            "Line {line}: the total is {printed}, but this game takes {}.",
            rounds_of(rounds)
        )),
        Finding::Doubt(doubt) => lines.extend(doubt_and_advice(doubt, output)),
    }
    lines
}

/// Why there is no verdict, and what to do about it.
fn doubt_and_advice(doubt: Doubt, output: &Output) -> [String; 2] {
    let (reason, advice) = match doubt {
        Doubt::Empty => ("There is no output to check.".into(), WHAT_TO_PRINT),
        Doubt::SourceCode => (
            "This looks like the program, not its output.".into(),
            "Run it, and check what it prints.",
        ),
        Doubt::Crash(line) => (
            format!("The program crashed on line {line}, before it printed a game."),
            "Mend that first.",
        ),
        Doubt::NoGame if output.last_line() > LONG_OUTPUT => {
            ("No game was found in this output.".into(), STOP_IT)
        }
        Doubt::NoGame => ("No game was found in this output.".into(), WHAT_TO_PRINT),
        Doubt::StartScrolledAway => (
            "The output is the staircase over and over, so its start may have scrolled away."
                .into(),
            STOP_IT,
        ),
        Doubt::NoRounds(line) => (
            format!("Nothing shows which rounds led to line {line}."),
            WHAT_TO_PRINT,
        ),
        Doubt::UnclearAfter(line) => (
            format!("It is not clear how the game goes on after line {line}."),
            WHAT_TO_PRINT,
        ),
        Doubt::HalfWay(line) => (
            format!(
                "From line {line} on, each round seems to be printed before its new pile is added."
            ),
            "Print the piles once the round is complete.",
        ),
        Doubt::RoundsLeftOut(line) => (
            format!(
                "The game from line {line} leaves rounds out, and a strict check needs them all."
            ),
            WHAT_TO_PRINT,
        ),
        Doubt::NoRoundPlayed => (
            "No round was played, and a strict check needs at least one.".into(),
            "Start from piles that are not yet the staircase.",
        ),
        Doubt::TooLong => (
            "The output is too long for every run to be checked.".into(),
            "Check fewer runs at a time.",
        ),
    };
    [reason, advice.into()]
}
