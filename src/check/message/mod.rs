//! All the words of the checker.

mod causes;
mod doubts;
mod remarks;

use super::judge::{Finding, Judgement, Right, Wrong};
use super::piles::Pile;
use super::{Message, WrongRound, read::Text};
use crate::deck::{Deck, STANDARD_CARDS};
use crate::words::{count_of, grouped, joined};
pub use doubts::of_doubt;
pub use remarks::on_deals;

/// The most piles that a message lists.
const LONGEST_LIST: usize = 60;

/// Who reads a message. A teacher gets the facts, and no advice on how to change the program.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Student,
    Teacher,
}

impl Message {
    /// A message of one sentence.
    pub fn new(summary: String) -> Self {
        let default = Self::default();
        Self { summary, ..default }
    }

    /// Adds a sentence, if it applies.
    fn add_if(&mut self, applies: bool, sentence: &str) {
        self.details.extend(applies.then(|| sentence.into()));
    }
}

/// What to tell the student about the run at `decisive`, and its place among the others. Either
/// all runs count, or only the last.
pub fn of(
    judged: &[Judgement],
    decisive: usize,
    text: &Text,
    counts_all: bool,
    reader: Reader,
) -> Message {
    let run = &judged[decisive];
    let runs = judged.len();
    let line = run.first_line;
    let is_right = matches!(run.finding, Finding::Right(_));
    let is_all_right = counts_all && runs > 1 && is_right;
    let mut message = if is_all_right {
        let deck = unusual_deck(cards_of(run));
        Message::new(match reader {
            Reader::Student => format!("Your program is right in all {runs} runs{deck}."),
            Reader::Teacher => format!("It is right in all {runs} games{deck}."),
        })
    } else {
        of_run(run, reader)
    };
    let one_of_many = format!("This is the run from line {line}, one of {runs}.");
    let is_one_of_many = runs > 1 && counts_all && !is_all_right;
    message.add_if(is_one_of_many && reader == Reader::Student, &one_of_many);
    let only_last = format!("There are several runs. Only the last was judged, from line {line}.");
    message.add_if(runs > 1 && !counts_all, &only_last);
    let cut =
        "The output goes on past the limit of 8 MiB or 500,000 lines, so only that much was read.";
    message.add_if(text.is_cut, cut);
    message
        .remarks
        .extend(remarks::on_earlier_runs(&judged[..decisive]));
    if is_right {
        let counted = if counts_all {
            judged
        } else {
            &judged[decisive..]
        };
        message.remarks.extend(remarks::on_right_runs(counted));
    }
    message
}

/// The number of cards in a run.
fn cards_of(run: &Judgement) -> u32 {
    run.deal.map_or(STANDARD_CARDS, |deal| deal.cards)
}

/// The message for one run.
fn of_run(run: &Judgement, reader: Reader) -> Message {
    match &run.finding {
        Finding::Right(right) => of_right_game(run, right, reader),
        Finding::Doubt { doubt, line } => of_doubt(doubt, *line, run.rounds_checked, reader),
        Finding::Wrong {
            wrong,
            line,
            causes,
        } => {
            let cause = causes::explain(causes, Deck::from_valid(cards_of(run)).steps());
            let mut message = of_fault(run, wrong, *line);
            if let (
                Wrong::Early {
                    may_be_cut_short, ..
                },
                Reader::Student,
            ) = (wrong, reader)
            {
                let crash = |line| format!("It crashed there: see line {line}.");
                message.remarks.extend(run.finding.crash_line().map(crash));
                let cut = "The output may be cut short: check that all of it is here.";
                message.add_if(*may_be_cut_short && cause.is_none(), cut);
            }
            message.details.extend(cause.clone());
            Message { cause, ..message }
        }
    }
}

/// The number in the whole game of some round of a run, if that is the same under every reading.
fn number_of(run: &Judgement, round: u32) -> Option<u64> {
    match run.readings[..] {
        [before] => Some(before as u64 + u64::from(round)),
        _ => None,
    }
}

/// A remark for the first sentence, if the deck is not the usual one.
fn unusual_deck(cards: u32) -> String {
    match (cards, count_of(cards, "card")) {
        (STANDARD_CARDS, _) => String::new(),
        (_, cards) => format!(" ({cards}, not the usual {STANDARD_CARDS})"),
    }
}

/// Says that a deck has no staircase, if it has none.
fn no_staircase(cards: u32) -> Option<String> {
    let deck = Deck::from_valid(cards);
    let cards = count_of(cards, "card");
    let [below, above] = deck
        .triangular_neighbours()
        .map(|cards| grouped(cards.into()));
    (!deck.is_triangular()).then(|| format!("No staircase exists for {cards}, so the game ends on a cycle; {below} and {above} have one."))
}

/// The message for a right game.
fn of_right_game(run: &Judgement, right: &Right, reader: Reader) -> Message {
    let rounds =
        number_of(run, right.rounds).map(|rounds| format!(" of {}", count_of(rounds, "round")));
    let rounds = rounds.unwrap_or_default();
    let deck = unusual_deck(cards_of(run));
    let and_total = right.total_line.map_or("", |_| ", and so is its total");
    let program = match reader {
        Reader::Student => "Your program",
        Reader::Teacher => "It",
    };
    Message::new(format!(
        "{program} is right in this game{rounds}{deck}{and_total}."
    ))
}

/// The message for a fault on some line, without its cause.
fn of_fault(run: &Judgement, wrong: &Wrong, line: u32) -> Message {
    let cards = cards_of(run);
    let deal = count_of(cards, "card");
    let deck = unusual_deck(cards);
    let first = if run.is_deal_named {
        "the deal"
    } else {
        "the first position"
    };
    let rounds = |rounds: u64| count_of(rounds, "round");
    let fault = match *wrong {
        Wrong::NegativeDeal => "the deal has a negative pile".into(),
        Wrong::EmptyPileDealt => format!("{first} has a pile of 0"),
        Wrong::OtherDeck { wanted } => format!("{first} has {deal}, but it should have {wanted}"),
        Wrong::OtherStart { ref given } => format!("the game should start from {}", listed(given)),
        Wrong::EndlessDeck => {
            format!("{first} has {deal}, and the program keeps playing their cycle")
        }
        Wrong::Round { round, .. } => match number_of(run, round) {
            Some(round) => format!("round {round} is not right{deck}"),
            None => format!("this round is not right{deck}"),
        },
        Wrong::CrashBeforeDeal => "in one run, the program stops before it prints its deal".into(),
        Wrong::Early { rounds_left, .. } => {
            format!(
                "the program stops here, {} from the end{deck}",
                rounds(rounds_left.into())
            )
        }
        Wrong::Late { end, extra } => match number_of(run, end) {
            Some(end) => format!(
                "the game{deck} was over after {}, but the program plays {extra} more",
                rounds(end)
            ),
            None => format!(
                "the game{deck} was already over, but the program plays {}",
                count_of(extra, "more round")
            ),
        },
        Wrong::Count {
            printed,
            rounds: own,
        } => match (number_of(run, own), &run.readings[..]) {
            (Some(right), _) => format!(
                "the total is {printed}, but this game{deck} takes {}",
                rounds(right)
            ),
            (None, [0, ..]) => format!(
                "the total is {printed}, but this game{deck} takes {} if line {} is the deal, and one more if it is round 1",
                rounds(own.into()),
                run.first_line
            ),
            (None, _) => format!(
                "the total is {printed}, which does not fit the numbers of the rounds{deck}"
            ),
        },
    };
    let mut message = Message::new(format!("Line {line}: {fault}."));
    match wrong {
        Wrong::Round {
            piles, line_before, ..
        } => compare(&mut message, piles, *line_before),
        Wrong::NegativeDeal | Wrong::OtherDeck { .. } | Wrong::OtherStart { .. } => {}
        _ => message.details.extend(no_staircase(cards)),
    }
    message
}

/// Writes piles as `[5, 3]`, shortened.
pub fn listed(piles: &[Pile]) -> String {
    match piles.len() > LONGEST_LIST {
        true => format!("[{}, ...]", joined(&piles[..LONGEST_LIST], ", ")),
        false => format!("[{}]", joined(piles, ", ")),
    }
}

/// Adds the comparison of a wrong round with the right one.
fn compare(message: &mut Message, piles: &WrongRound, line_before: u32) {
    message.comparison = vec![
        format!("Before:   {}", listed(&piles.before)),
        format!("Expected: {}, in any order", listed(&piles.expected)),
        format!("Printed:  {}", listed(&piles.printed)),
    ];
    let right = super::piles::cards(&piles.expected);
    let printed = super::piles::cards(&piles.printed);
    if let Some((right, printed)) = right.zip(printed) {
        let cards = count_of(printed, "card");
        let all = grouped(right.into());
        let change = format!("That is {cards}, but a round keeps all {all}.");
        message.add_if(printed != right, &change);
    }
    let zero = format!("Line {line_before} still has a pile of 0.");
    message.add_if(piles.before.contains(&0), &zero);
}
