//! A right output that is damaged in one way does not pass.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Requirements, Verdict, check};
use common::program::*;
use common::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[derive(Clone, Copy, Debug)]
enum Damage {
    CardMoved,
    CardAdded,
    PileLost,
    OtherDeal,
    RoundsSwapped,
    RoundSkipped,
    OneRoundShort,
    OneRoundTooMany,
    TotalOver,
    TotalUnder,
}

use Damage::*;

const DAMAGES: [Damage; 10] = [
    CardMoved,
    CardAdded,
    PileLost,
    OtherDeal,
    RoundsSwapped,
    RoundSkipped,
    OneRoundShort,
    OneRoundTooMany,
    TotalOver,
    TotalUnder,
];

/// Damages a game at or after the round `at`, and returns the total that its program prints.
fn damage(game: &mut Vec<Vec<i32>>, at: usize, how: Damage) -> usize {
    let last = game.len() - 1;
    let piles = &mut game[at];
    let mut by_size = Vec::from_iter(0..piles.len());
    by_size.sort_by_key(|&pile| -piles[pile]);
    match how {
        CardMoved => {
            piles[by_size[0]] += 1;
            piles[by_size[1]] -= 1;
        }
        CardAdded => piles[by_size[0]] += 1,
        PileLost => drop(piles.remove(by_size[1])),
        OtherDeal => game[0] = vec![20, 5, 1, 9, 10],
        RoundsSwapped => game.swap(at + 1, at + 2),
        RoundSkipped => drop(game.remove(at + 1)),
        OneRoundShort => drop(game.pop()),
        OneRoundTooMany => game.push(play(&game[last], None)),
        TotalOver => return last + 1,
        TotalUnder => return last - 1,
    }
    game.len() - 1
}

/// Whether a right program could print the damaged game too, or the style hides the damage.
fn is_hidden(style: &Style, how: Damage, at: usize) -> bool {
    let has_total = style.closing.contains('#');
    match how {
        OtherDeal => style.start == Start::LeftOut,
        CardMoved | CardAdded | PileLost | RoundSkipped => at == 0 && style.start == Start::LeftOut,
        // A closing line that lists the staircase stands for the last round.
        OneRoundShort => style.closing.contains("1 2 3"),
        TotalOver | TotalUnder => !has_total,
        RoundsSwapped | OneRoundTooMany => false,
    }
}

proptest! {
    // The cases that are excluded do not count among these. The test fails if a third as many are.
    #![proptest_config(ProptestConfig { max_global_rejects: 1000, ..seeded(3000) })]

    #[test]
    fn no_damaged_game_passes(style in styles(), seed in SEEDS, how in select(&DAMAGES[..]), place: Index, is_at_start: bool) {
        let style = Style { growing: false, ..style };
        let mut game = right_game(45, seed, 0);
        let at = if is_at_start { 0 } else { place.index(game.len() - 3) };
        prop_assume!(!is_hidden(&style, how, at));
        prop_assume!(game[at].iter().filter(|&&pile| pile > 0).count() >= 3);
        let total = damage(&mut game, at, how);
        let text = style.print(&game, total, 0..0).text;
        let report = check(&text, Requirements::default());
        prop_assert_ne!(report.verdict, Verdict::Correct, "{}", text);
    }
}

#[test]
fn a_list_that_is_added_to_a_right_game_prevents_a_pass() {
    let rounds = ["9 1", "8 2", "7 1 2", "6 1 3", "5 2 3", "4 1 2 3"];
    let verdict = |lines: &[&str]| {
        check(&lines.join("\n"), Requirements::default())
            .verdict
            .name()
    };
    assert_eq!(verdict(&rounds), "correct");
    for (at, added) in [(3, "7 1 5"), (6, "3 1 2 5"), (3, "Moved: 5 5")] {
        let lines = [&rounds[..at], &[added], &rounds[at..]].concat();
        assert_eq!(verdict(&lines), "unreadable", "{added}");
    }
}
