//! Printing how long every game of a deck takes.

use super::{Outcome, progress};
use bulgarian_solitaire::internal::{
    Census, Deck, MAX_CENSUS_CARDS, Outline, STANDARD_CARDS, Walk, count_of, cycles, grouped,
    joined,
};
use clap::{Args, ValueEnum};
use std::io::{self, Write};

/// The longest bar of the histogram, in characters.
const LONGEST_BAR: u64 = 50;

/// Which deck to count, and how to print it.
#[derive(Args)]
pub struct Options {
    #[arg(
        default_value_t = STANDARD_CARDS.into(),
        allow_negative_numbers = true,
        help = format!("The size of the deck, up to {MAX_CENSUS_CARDS}")
    )]
    cards: u64,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

/// The values of `--format`.
#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// For people
    Text,
    /// For programs
    Json,
}

/// Counts the deck, and prints the result.
pub fn run(options: &Options, output: &mut impl Write) -> Outcome {
    let walk = progress::finish(Walk::census(options.cards)?);
    let cycles = cycles(Deck::new(options.cards)?);
    match options.format {
        Format::Text => {
            write_histogram(options.cards, walk.result(), output)?;
            write_cycles(&cycles, output)?;
        }
        Format::Json => write_json(options.cards, walk.result(), &cycles, output)?,
    }
    Ok(())
}

/// Writes a bar for each length, and then the totals.
fn write_histogram(cards: u64, census: &Census, output: &mut impl Write) -> io::Result<()> {
    let most = u64::from(census.by_rounds.iter().copied().max().unwrap_or(1));
    let width = grouped(most).len().max("Positions".len());
    writeln!(output, "Rounds  {:>width$}", "Positions")?;
    for (rounds, &games) in census.by_rounds.iter().enumerate() {
        let bar = "#".repeat((u64::from(games) * LONGEST_BAR).div_ceil(most) as usize);
        writeln!(
            output,
            "{rounds:>6}  {:>width$}  {bar}",
            grouped(games.into())
        )?;
    }
    writeln!(
        output,
        "\n{}: {}, {:.1} rounds on average, {} at most.\n\
         {} can only be a start: no round produces them.",
        count_of(cards, "card"),
        count_of(census.positions, "position"),
        census.average(),
        census.longest(),
        count_of(census.unreachable, "position"),
    )
}

/// Writes each cycle's length, and one of its positions.
fn write_cycles(cycles: &[Vec<Outline>], output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{}:", count_of(cycles.len() as u64, "cycle"))?;
    for cycle in cycles {
        let rounds = count_of(cycle.len() as u64, "round");
        writeln!(output, "  {rounds}, from {}", cycle[0].game())?;
    }
    Ok(())
}

/// Writes one line of JSON.
fn write_json(
    cards: u64,
    census: &Census,
    cycles: &[Vec<Outline>],
    output: &mut impl Write,
) -> io::Result<()> {
    let lengths: Vec<usize> = cycles.iter().map(Vec::len).collect();
    writeln!(
        output,
        r#"{{"cards": {cards}, "positions": {}, "unreachable": {}, "cycles": [{}], "longest": {}, "by_rounds": [{}]}}"#,
        census.positions,
        census.unreachable,
        joined(&lengths, ", "),
        census.longest(),
        joined(&census.by_rounds, ", "),
    )
}
