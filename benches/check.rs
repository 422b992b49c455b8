//! The checker on long outputs of several shapes. Ten times the text should take ten times as
//! long.

use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Requirements, check};
use std::hint::black_box;
use std::time::Instant;

const KILOBYTES: [usize; 2] = [100, 1000];
const RUNS: usize = 5;

/// How one position is printed.
type Layout = fn(&Solitaire) -> String;

/// Prints a game for ever, up to some size. With `restarts`, each end is followed by a new deal.
fn output(layout: Layout, restarts: bool, bytes: usize) -> String {
    let deal = |seed: usize| Solitaire::deal(45, seed as u32).expect("within the limit");
    let (mut text, mut game) = (String::new(), deal(0));
    while text.len() < bytes {
        text += &layout(&game);
        match restarts && game.over() {
            true => game = deal(text.len()),
            false => game.round(),
        }
    }
    text
}

fn main() {
    let shapes: [(&str, Layout, bool); 6] = [
        ("endless game", |game| format!("{game}\n"), false),
        ("endless game on one line", |game| format!("{game} "), false),
        (
            "endless game, a pile to a line",
            |game| {
                game.to_string()
                    .replace(", ", "\n")
                    .replace(['[', ']'], "\n")
            },
            false,
        ),
        ("many runs", |game| format!("{game}\n"), true),
        ("many runs on one line", |game| format!("{game} "), true),
        (
            "no round right",
            |game| format!("{:?}\n", &game.piles()[1..]),
            true,
        ),
    ];
    for (name, layout, restarts) in shapes {
        for kilobytes in KILOBYTES {
            let text = output(layout, restarts, 1000 * kilobytes);
            let mut times = [(); RUNS].map(|()| {
                let start = Instant::now();
                black_box(check(&text, Requirements::default()));
                start.elapsed()
            });
            times.sort();
            println!("{name}, {kilobytes} KB: {:.0?}", times[RUNS / 2]);
        }
    }
}
