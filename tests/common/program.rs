//! Students' programs: games with or without a mistake, printed in many styles.

use bulgarian_solitaire::Solitaire;
use proptest::prelude::*;
use proptest::sample::select;

/// A round as a program plays it. The list keeps the piles that this round emptied, as zeros.
pub fn play(before: &[i32], mistake: Option<&str>) -> Vec<i32> {
    let piles: Vec<i32> = before.iter().copied().filter(|&pile| pile != 0).collect();
    let mut after: Vec<i32> = piles.iter().map(|pile| pile - 1).collect();
    let mut new_pile = piles.len() as i32;
    match mistake {
        Some("nothing changed") => return before.to_vec(),
        Some("no new pile") => return after,
        Some("taken from the new pile") => new_pile -= 1,
        Some("counted after") => new_pile = after.iter().filter(|&&pile| pile > 0).count() as i32,
        Some("empty piles were counted") => new_pile = before.len() as i32,
        Some("skipped") => {
            for at in 1..piles.len() {
                after[at] += i32::from(after[at - 1] == 0);
            }
        }
        Some("unknown") => (after[0], new_pile) = (after[0] + 2, new_pile - 2),
        _ => {}
    }
    after.push(new_pile);
    after
}

/// The seeds for [`right_game`].
pub const SEEDS: std::ops::Range<u32> = 0..1_000_000;

/// A right game of at least six rounds, played some rounds past its end.
pub fn right_game(cards: u32, seed: u32, extra: usize) -> Vec<Vec<i32>> {
    let mut deals = (seed..).map(|seed| Solitaire::deal(cards, seed).unwrap());
    let deal = deals
        .find(|deal| deal.fate().rounds >= 6 && deal.piles().len() > 1)
        .unwrap();
    let start = deal.piles().iter().map(|&pile| pile as i32).collect();
    let positions = std::iter::successors(Some(start), |piles: &Vec<i32>| Some(play(piles, None)));
    positions
        .take(deal.fate().rounds as usize + 1 + extra)
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Labelled(&'static str),
    /// Printed like a round, with this number.
    Numbered(usize),
    /// Not printed.
    LeftOut,
}

#[derive(Clone, Debug)]
pub struct Style {
    /// What opens a list, separates its piles and closes it.
    pub list: [&'static str; 3],
    /// `#` is the round's number, and `@` the list.
    pub label: &'static str,
    pub start: Start,
    pub order: &'static str,
    pub zeros: bool,
    pub reprint: &'static str,
    pub banner: &'static str,
    pub between: &'static str,
    pub closing: &'static str,
    pub expected: bool,
    pub growing: bool,
    pub colours: bool,
    pub line_end: &'static str,
}

const LISTS: [[&str; 3]; 9] = [
    ["", " ", ""],
    ["", " ", " "],
    ["", ",", ","],
    ["", ", ", ""],
    ["", "\t", ""],
    ["[", ", ", "]"],
    ["[ ", " ", " ]"],
    ["{", ",", "}"],
    ["| ", " | ", " |"],
];

const LABELS: [&str; 12] = [
    "@",
    "Piles: @",
    "#: @",
    "#. @",
    "Round #: @",
    "[#] Current configuration: @",
    "<Type return to continue>[#] Now: @",
    "After # rounds: @",
    "Runde # -> @",
    "Round #\n@",
    "--- Move # ---\nTable = @",
    "@ (round #)",
];

const BANNERS: [&str; 7] = [
    "",
    "$ java Solitaire\nWelcome to Bulgarian Solitaire v1.2 (2026-01-15 10:30)\n",
    "The game ends at piles 1, 2, 3, 4, 5, 6, 7, 8 and 9.\n",
    "It is over when the piles are:\n1 2 3 4 5 6 7 8 9\n\n",
    "1) random  2) typed  3) quit\n1\nNumber of cards: 45\n",
    "Goal: [1, 2, 3, 4, 5, 6, 7, 8, 9], in at most 72 rounds\n",
    "Enter piles, e.g. 20 5 1 9 10\n10 10\nERROR: the total must be 45\n",
];

const CLOSINGS: [&str; 6] = [
    "Done!",
    "Rounds: #",
    "Game over after # rounds.",
    "You reached 1 2 3 4 5 6 7 8 9!\nIt took # moves and 3 ms.",
    "Number of turns played = #\n\nProcess finished with exit code 0",
    "",
];

pub fn styles() -> impl Strategy<Value = Style> {
    let start = select(vec![
        Start::Labelled("Start: "),
        Start::Labelled("Initial configuration: "),
        Start::Labelled("Starting piles:\n"),
        Start::Numbered(0),
        Start::Numbered(1),
        Start::LeftOut,
    ]);
    let shape = (select(&LISTS[..]), select(&LABELS[..]), start);
    let order = select(vec![
        "played",
        "played",
        "ascending",
        "descending",
        "reversed",
    ]);
    let reprint = select(vec![
        "",
        "",
        "each",
        "each sorted",
        "Sorted: ",
        "last",
        "Final: ",
    ]);
    let between = select(vec![
        "",
        "",
        "\n",
        "----------\n",
        "Total cards: 45\n",
        "Press enter...\n",
    ]);
    let around = (select(&BANNERS[..]), between, select(&CLOSINGS[..]));
    let line_end = select(vec!["\n", "\n", "\r\n", "\r\r\n"]);
    let flags = [prop::bool::weighted(0.25); 4];
    (shape, order, reprint, around, line_end, flags).prop_map(
        |((list, label, start), order, reprint, around, line_end, flags)| {
            let ((banner, between, closing), [zeros, expected, growing, colours]) = (around, flags);
            Style {
                list,
                label,
                start,
                order,
                zeros,
                reprint,
                banner,
                between,
                closing,
                expected,
                growing,
                colours,
                line_end,
            }
        },
    )
}

/// Some output, and where things are in it.
#[derive(Default)]
pub struct Output {
    pub text: String,
    /// For each round, the first line that shows it, or 0.
    pub lines: Vec<u32>,
    pub total_line: u32,
}

impl Style {
    /// Whether each round's number stands before its piles, on their line.
    pub fn is_numbered(&self) -> bool {
        let line = self.label.lines().last().unwrap();
        line.contains('#') && !line.starts_with('@')
    }

    /// The nearest style in which no wrong program prints what a right one does. With a total, it
    /// shows where the game begins. And it prints its last position only once as a round.
    pub fn unambiguous(self) -> Self {
        let shows_beginning = matches!(self.start, Start::Labelled(_));
        Self {
            start: match shows_beginning || !self.closing.contains('#') {
                true => self.start,
                false => Start::Labelled("Start: "),
            },
            reprint: if self.reprint == "last" {
                "Final: "
            } else {
                self.reprint
            },
            ..self
        }
    }

    pub fn list(&self, piles: &[i32], order: &str) -> String {
        let mut piles = piles.to_vec();
        piles.retain(|&pile| self.zeros || pile != 0);
        match order {
            "ascending" => piles.sort(),
            "descending" => piles.sort_by(|a, b| b.cmp(a)),
            "reversed" => piles.reverse(),
            _ => {}
        }
        let [open, separator, close] = self.list;
        let piles: Vec<String> = piles.iter().map(i32::to_string).collect();
        let list = format!("{open}{}{close}", piles.join(separator));
        if self.colours {
            format!("\x1b[1;32m{list}\x1b[0m")
        } else {
            list
        }
    }

    /// Prints a game, leaving out the rounds in `gap`.
    pub fn print(&self, game: &[Vec<i32>], total: usize, gap: std::ops::Range<usize>) -> Output {
        let mut output = Output {
            text: self.banner.into(),
            ..Output::default()
        };
        let lines_so_far = |text: &str| text.matches('\n').count() as u32;
        let is_growing = self.growing && self.start != Start::LeftOut;
        for dealt in (1..game[0].len()).filter(|_| is_growing) {
            output.text += &format!("{}\n", self.list(&game[0][..dealt], "played"));
        }
        for (round, piles) in game.iter().enumerate() {
            let numbered = |number: usize| self.label.replace('#', &number.to_string());
            let label = match self.start {
                _ if gap.contains(&round) => None,
                Start::Labelled(label) if round == 0 => Some(format!("{label}@")),
                Start::Labelled(_) => Some(numbered(round)),
                Start::Numbered(first) => Some(numbered(round + first)),
                Start::LeftOut => (round > 0).then(|| numbered(round)),
            };
            let Some(label) = label else {
                output.text += if !gap.is_empty() && round == gap.start {
                    ". . .\n"
                } else {
                    ""
                };
                output.lines.push(0);
                continue;
            };
            output.text += &(label.replace('@', &self.list(piles, self.order)) + "\n");
            output.lines.push(lines_so_far(&output.text));
            let (again, is_last) = (label.lines().last().unwrap(), round + 1 == game.len());
            let (plain, sorted) = (self.list(piles, self.order), self.list(piles, "ascending"));
            output.text += &match self.reprint {
                "each" => again.replace('@', &plain) + "\n",
                "each sorted" => again.replace('@', &sorted) + "\n",
                "last" if is_last => again.replace('@', &sorted) + "\n",
                "Sorted: " => format!("Sorted: {sorted}\n"),
                "Final: " if is_last => format!("Final: {sorted}\n"),
                _ => String::new(),
            };
            if self.expected {
                output.text += "Expected: [19, 4, 8, 10, 5]\n";
            }
            output.text += self.between;
        }
        let before_total = self.closing.split('#').next().unwrap();
        output.total_line = lines_so_far(&output.text) + lines_so_far(before_total) + 1;
        output.text += &(self.closing.replace('#', &total.to_string()) + "\n");
        output
    }

    pub fn with_line_ends(&self, text: &str) -> String {
        text.replace('\n', self.line_end)
    }
}
