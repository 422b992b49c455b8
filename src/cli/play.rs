//! Printing one game.

use super::{Outcome, progress};
use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Deck, STANDARD_CARDS, TextFormat, Walk, count_of, fresh_seed};
use clap::{Args, ValueEnum};
use std::io::{self, Write};

/// Which game to print, and how.
#[derive(Args)]
pub struct Options {
    /// The start, such as 20 5 1 9 10 [default: a random deal]
    #[arg(allow_negative_numbers = true)]
    piles: Vec<String>,
    /// Deal this many cards [default: 45]; with PILES, check their total
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<u64>,
    /// Make the deal repeatable
    #[arg(
        long,
        value_name = "S",
        conflicts_with = "piles",
        allow_negative_numbers = true
    )]
    seed: Option<u32>,
    /// Deal a game of exactly this many rounds
    #[arg(
        long,
        value_name = "R",
        conflicts_with = "piles",
        allow_negative_numbers = true
    )]
    length: Option<u32>,
    /// Print only the last line; in JSON, leave out the positions
    #[arg(long)]
    quiet: bool,
    /// How to print the game
    #[arg(long, value_enum, default_value_t = Format::Lab)]
    format: Format,
}

/// The values of `--format`.
#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Start: [11, 12, 22], 1: [10, 11, 21, 3], ..., Rounds: 60
    Lab,
    /// 10 11 21 3, ..., Game over after 60 rounds.
    Plain,
    /// {"cards", "rounds", "period", "positions"}
    Json,
}

/// Prints the game that the options describe.
pub fn run(options: &Options, output: &mut impl Write) -> Outcome {
    let game = match options.piles.is_empty() {
        true => deal(options)?,
        false => given_game(options)?,
    };
    match options.format {
        Format::Lab => write_text(game, TextFormat::Lab, options, output)?,
        Format::Plain => write_text(game, TextFormat::Plain, options, output)?,
        Format::Json => write_json(game, options.quiet, output)?,
    }
    Ok(())
}

/// The deal that the options ask for.
fn deal(options: &Options) -> Outcome<Solitaire> {
    let cards = options.cards.unwrap_or(STANDARD_CARDS.into());
    let seed = options.seed.unwrap_or_else(|| fresh_seed() as u32);
    Ok(match options.length {
        Some(rounds) => progress::finish(Walk::search(cards, rounds, seed.into())?).deal()?,
        None => Solitaire::deal(Deck::new(cards)?.cards(), seed)?,
    })
}

/// The piles on the command line, checked against `--cards`.
fn given_game(options: &Options) -> Outcome<Solitaire> {
    let game = Solitaire::parse(&options.piles.join(" "))?;
    let total = game.cards();
    match options.cards {
        Some(cards) if cards != u64::from(total) => {
            let total = count_of(total, "card");
            Err(format!("The piles total {total}, but --cards is {cards}.").into())
        }
        _ => Ok(game),
    }
}

/// Streams the game in one of the text formats.
fn write_text(
    mut game: Solitaire,
    format: TextFormat,
    options: &Options,
    output: &mut impl Write,
) -> io::Result<()> {
    let rounds = game.fate().rounds;
    if !options.quiet {
        if options.piles.is_empty() || format.echoes_given_piles() {
            writeln!(output, "{}", format.line(0, &game))?;
        }
        for round in 1..=rounds {
            game.round();
            writeln!(output, "{}", format.line(round, &game))?;
        }
    }
    writeln!(output, "{}", format.closing_line(rounds))
}

/// Streams the game as JSON. A position's `Display` is already a JSON array.
fn write_json(mut game: Solitaire, quiet: bool, output: &mut impl Write) -> io::Result<()> {
    let cards = game.cards();
    let bulgarian_solitaire::Fate { rounds, period } = game.fate();
    write!(
        output,
        r#"{{"cards": {cards}, "rounds": {rounds}, "period": {period}"#
    )?;
    if !quiet {
        write!(output, r#", "positions": [{game}"#)?;
        for _ in 0..rounds {
            game.round();
            write!(output, ", {game}")?;
        }
        write!(output, "]")?;
    }
    writeln!(output, "}}")
}
