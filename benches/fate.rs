//! `fate` against playing the rounds, a loop on `over`, and the largest deal.

mod timing;

use bulgarian_solitaire::{MAX_CARDS, Solitaire};
use timing::median;

/// The tallest staircase within the limit of cards: 998,991 of them.
const STEPS: u32 = 1413;

fn main() {
    let piles: Vec<u32> = [1].into_iter().chain(1..STEPS).chain([STEPS - 1]).collect();
    let longest = Solitaire::new_from(&piles).expect("within the limit");

    let (fast, fate) = median("fate, longest game of 998,991 cards", 21, || longest.fate());
    // The plain loop is told when to stop, so that the ratio does not include the time of `over`.
    let (plain, end) = median("plain loop, with no test for the end", 3, || {
        let mut game = longest.clone();
        (0..fate.rounds).for_each(|_| game.round());
        game
    });
    assert!(end.over());
    println!(
        "{} rounds: fate is {:.0} times as fast\n",
        fate.rounds,
        plain / fast
    );

    for (name, start) in [
        (
            "one pile",
            Solitaire::new_from(&[MAX_CARDS]).expect("within the limit"),
        ),
        ("longest game", longest),
    ] {
        let rounds = start.fate().rounds;
        median(&format!("{name}, rounds alone"), 3, || {
            let mut game = start.clone();
            (0..rounds).for_each(|_| game.round());
            game
        });
        median(&format!("{name}, with `while !game.over()`"), 1, || {
            let mut game = start.clone();
            while !game.over() {
                game.round();
            }
            game
        });
    }

    let mut seeds = 0..;
    median("deal of 1,000,000 cards, a new seed each time", 101, || {
        seeds.next().map(|seed| Solitaire::deal(MAX_CARDS, seed))
    });
}
