//! Right and wrong games in random styles.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Fault, Requirements, Verdict, check};
use common::program::*;
use common::seeded;
use proptest::prelude::*;
use proptest::sample::select;

/// Checks some text, and explains a surprise.
fn expect(
    style: &Style,
    text: &str,
    cards: Option<u64>,
    verdict: Verdict,
) -> Result<String, TestCaseError> {
    let report = check(
        &style.with_line_ends(text),
        Requirements::new(cards, None, false).unwrap(),
    );
    prop_assert_eq!(
        report.verdict,
        verdict,
        "{}\n{}",
        report.message.text(),
        text
    );
    Ok(report.message.text())
}

fn piles_of(position: &[i32]) -> Vec<i32> {
    let mut piles: Vec<i32> = position.iter().copied().filter(|&pile| pile != 0).collect();
    piles.sort();
    piles
}

/// What is said where several mistakes with the new pile fit.
const NEW_PILE: &str = "the new pile does not get one card for each pile";

/// Each mistake, with its own words, and those for its kind.
const CAUSES: [(&str, [&str; 2]); 6] = [
    (
        "nothing changed",
        ["nothing changes", "not those after the round"],
    ),
    ("no new pile", ["no new pile is made", NEW_PILE]),
    (
        "taken from the new pile",
        ["a card is taken from it too", NEW_PILE],
    ),
    (
        "counted after",
        ["counted after the emptied piles", NEW_PILE],
    ),
    (
        "empty piles were counted",
        ["empty piles are counted", "an emptied pile stays"],
    ),
    (
        "skipped",
        [
            "after an emptied one gives no card",
            "does not give exactly one card",
        ],
    ),
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_right_game_is_right(style in styles(), seed in SEEDS, cards in select(vec![45, 45, 45, 10, 21, 55, 17, 46]), has_gap: bool) {
        let style = style.unambiguous();
        let game = right_game(cards, seed, 0);
        let gap = if has_gap { 3..game.len() - 2 } else { 0..0 };
        let text = style.print(&game, game.len() - 1, gap).text;
        expect(&style, &text, None, Verdict::Correct)?;
        expect(&style, &text, Some(cards.into()), Verdict::Correct)?;
    }

    #[test]
    fn nothing_put_into_a_right_game_makes_it_wrong(
        style in styles(),
        seed in SEEDS,
        cards in select(vec![45, 45, 10, 21]),
        additions in prop::collection::vec((any::<prop::sample::Index>(), 0..7usize, prop::collection::vec(0..30i32, 2..9)), 1..12),
    ) {
        let game = right_game(cards, seed, 0);
        let output = style.print(&game, game.len() - 1, 0..0);
        let mut lines: Vec<String> = output.text.lines().map(|line| format!("{line}\n")).collect();
        let plain = lines.clone();
        for (at, kind, noise) in additions {
            let at = at.index(lines.len());
            // The position that was last printed there, or else the start.
            let round = output.lines.iter().rposition(|&line| line > 0 && line as usize <= at + 1).unwrap_or(0);
            let mut piles = game[round].clone();
            let given = piles.iter().filter(|&&pile| pile > 0).count().min(noise.len());
            lines[at] += &match kind {
                0 => format!("{}\n", style.list(&noise, "played")),
                1 => format!("debug: i = {}, list = {noise:?}\n", noise[0]),
                2 => plain[at].clone(),
                3 => format!("{}\n", style.list(&piles, "descending")),
                4 => format!("History: {:?}\n", &game[..=round]),
                _ => {
                    piles.iter_mut().filter(|pile| **pile > 0).take(given).for_each(|pile| *pile -= 1);
                    format!("{}\n", style.list(&piles, "played"))
                }
            };
        }
        let report = check(&lines.concat(), Requirements::default());
        prop_assert!(report.verdict.fault().is_none(), "{}\n{}", report.message.text(), lines.concat());
    }

    #[test]
    fn the_ends_of_a_right_game_and_its_total_are_right(style in styles(), seed in SEEDS) {
        let style = Style { start: Start::Labelled("From "), label: "To @", ..style.unambiguous() };
        let style = Style { closing: if style.closing.contains('#') { style.closing } else { "# steps" }, ..style };
        let game = right_game(45, seed, 0);
        let text = style.print(&game, game.len() - 1, 1..game.len() - 1).text.replace(". . .\n", "");
        prop_assert!(expect(&style, &text, None, Verdict::Correct)?.contains("leaves out"));
    }

    #[test]
    fn an_earlier_run_does_not_count(style in styles(), seeds in [0..1000u32, 2000..3000], rounds in 2..6usize) {
        let style = Style { start: Start::Labelled("Start: "), ..style.unambiguous() };
        let [old, new] = seeds.map(|seed| right_game(45, seed, 0));
        let text = style.print(&old[..rounds], rounds - 1, 0..0).text + &style.print(&new, new.len() - 1, 0..0).text;
        let message = expect(&style, &text, None, Verdict::Correct)?;
        prop_assert!(message.contains("several runs"), "{}\n{}", message, text);
    }

    #[test]
    fn a_wrong_round_is_found_at_its_line(
        style in styles(),
        seed in SEEDS,
        from in 1..5usize,
        mistake in select(vec!["nothing changed", "no new pile", "taken from the new pile", "counted after", "empty piles were counted", "skipped", "unknown"]),
    ) {
        let right = right_game(45, seed, 0);
        // Without numbers, a round that changes nothing looks like a reprint.
        let style = if mistake == "nothing changed" && !style.is_numbered() { Style { reprint: "", ..style } } else { style };
        // Some styles cannot show a mistake in the first round.
        let is_start_plain = matches!(style.start, Start::Labelled(_)) && (mistake != "nothing changed" || style.is_numbered());
        let from = from + usize::from(!is_start_plain) + usize::from(style.start == Start::LeftOut);
        let mut game = right[..from].to_vec();
        while game.len() < right.len().min(from + 8) || game.len() < from + 5 {
            game.push(play(game.last().unwrap(), Some(mistake)));
        }
        let wrong = (0..right.len().min(game.len())).find(|&round| piles_of(&game[round]) != piles_of(&right[round]));
        // A lone number is never read as a position.
        prop_assume!(wrong.is_some_and(|round| piles_of(&game[round]).len() > 1));
        let wrong = wrong.unwrap();
        let output = style.print(&game, game.len() - 1, 0..0);
        expect(&style, &output.text, None, Verdict::Wrong(Fault::Round, output.lines[wrong]))?;
    }

    #[test]
    fn a_mistake_in_every_round_is_named(
        style in styles(),
        seed in SEEDS,
        (mistake, words) in select(CAUSES.to_vec()),
    ) {
        let style = Style { start: Start::Labelled("Start: "), ..style };
        let is_visible = match mistake {
            "nothing changed" => style.is_numbered(),
            "skipped" => style.order == "played",
            _ => true,
        };
        let right = right_game(45, seed, 0);
        let rounds = std::iter::successors(Some(right[0].clone()), |piles| Some(play(piles, Some(mistake))));
        let game = Vec::from_iter(rounds.take_while(|piles| piles_of(piles).len() > 1).take(12));
        let wrong = game.iter().zip(&right).position(|(it, right)| piles_of(it) != piles_of(right));
        prop_assume!(is_visible && wrong.is_some());
        let wrong = wrong.unwrap();
        let output = style.print(&game, game.len() - 1, 0..0);
        let message = expect(&style, &output.text, None, Verdict::Wrong(Fault::Round, output.lines[wrong]))?;
        prop_assert!(words.iter().any(|it| message.contains(it)), "{}\n{}", message, output.text);
    }

    #[test]
    fn stopping_early_is_found(style in styles(), seed in SEEDS, short in 1..4usize) {
        let game = right_game(45, seed, 0);
        let last = game.len() - 1 - short;
        // Where a closing line lists 1 to 9, that could be the one missing round.
        // And unless the start is named, the total could be that of a game whose end is not printed.
        let style = match short {
            1 => Style { closing: "Rounds: #", start: Start::Labelled("Start: "), ..style },
            _ => style,
        };
        let output = style.print(&game[..=last], last, 0..0);
        // A tester that prints what it expects, and no total, may not mean to play a whole game.
        // And one that ends with a prompt may be waiting.
        let is_waiting = style.between.starts_with("Press") && style.closing.is_empty();
        let verdict = match is_waiting || (style.expected && !style.closing.contains('#')) {
            true => Verdict::Unreadable,
            false => Verdict::Wrong(Fault::StoppedEarly, output.lines[last]),
        };
        expect(&style, &output.text, None, verdict)?;
    }

    #[test]
    fn stopping_late_is_found(style in styles(), seed in SEEDS) {
        let game = right_game(45, seed, 8);
        let output = style.print(&game, game.len() - 1, 0..0);
        let late = Verdict::Wrong(Fault::StoppedLate, output.lines[game.len() - 8]);
        let message = expect(&style, &output.text, None, late)?;
        // A reprint of the last line looks like a wait for an exact repeat, which is another cause.
        prop_assert!(style.order != "played" || style.reprint == "last" || message.contains("ascending order"), "{}\n{}", message, output.text);
    }

    #[test]
    fn a_wrong_total_is_found(style in styles(), seed in SEEDS, error in select(vec![-2, -1, 1, 2, 30])) {
        // One too many looks the same as a start that is left out, unless the start is named.
        let style = Style { start: if error == 1 || error == -1 { Start::Labelled("Start: ") } else { style.start }, ..style };
        let style = Style { closing: if style.closing.contains('#') { style.closing } else { "# steps" }, ..style };
        let game = right_game(45, seed, 0);
        let output = style.print(&game, (game.len() - 1).saturating_add_signed(error), 0..0);
        expect(&style, &output.text, None, Verdict::Wrong(Fault::Count, output.total_line))?;
    }

    #[test]
    fn a_wrong_deal_is_found(style in styles(), seed in SEEDS, cards in select(vec![44, 46, 47, 52])) {
        let style = Style { growing: false, ..style };
        let game = right_game(cards, seed, 40);
        let output = style.print(&game, game.len() - 1, 0..0);
        let first = *output.lines.iter().find(|&&line| line > 0).unwrap();
        for deck in [None, Some(45)] {
            expect(&style, &output.text, deck, Verdict::Wrong(Fault::Deal, first))?;
        }
    }

    #[test]
    fn no_bytes_cause_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        prop_assert!(!check(&String::from_utf8_lossy(&bytes), Requirements::default()).message.summary.is_empty());
    }

    #[test]
    fn no_damage_to_real_output_causes_a_panic(
        style in styles(),
        seed in SEEDS,
        cards in select(vec![10, 17]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..40usize, "([0-9]{1,11}|[\\[\\], \n.:é-]|\\.\\.\\.\n|Round |Start: | rounds){0,4}"), 1..6),
    ) {
        let game = right_game(cards, seed, 3);
        let mut bytes = style.print(&game, game.len(), 0..0).text.into_bytes();
        for (at, length, text) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), text.bytes());
        }
        let report = check(&String::from_utf8_lossy(&bytes), Requirements::default());
        if let Verdict::Wrong(_, line) = report.verdict {
            prop_assert!((1..=bytes.split(|&byte| byte == b'\n').count()).contains(&(line as usize)));
        }
    }
}

#[test]
fn a_list_with_the_next_number_is_that_round() {
    /// Removes piles while it loops forwards, which can leave the sizes or the cards as they were.
    fn skipping_round(mut piles: Vec<u32>) -> Vec<u32> {
        let mut at = 0;
        while at < piles.len() {
            piles[at] -= 1;
            if piles[at] == 0 {
                piles.remove(at);
            }
            at += 1;
        }
        piles.push(at as u32);
        piles
    }
    let is_right =
        |pair: &[Vec<u32>]| common::sorted(&common::next(&pair[0])) == common::sorted(&pair[1]);
    let mut wrong_games = 0;
    for first in 1..=8 {
        for last in 1..=8 {
            let start = vec![first, 45 - first - last, last];
            let rounds = std::iter::successors(Some(start), |it| Some(skipping_round(it.clone())));
            let game = Vec::from_iter(rounds.take(12));
            let Some(right_rounds) = game.windows(2).position(|pair| !is_right(pair)) else {
                continue;
            };
            let lines = game
                .iter()
                .enumerate()
                .map(|(round, piles)| format!("{round}: {piles:?}\n"));
            let text = String::from_iter(lines).replacen("0:", "Start:", 1);
            let report = check(&text, Requirements::default());
            let expected = Verdict::Wrong(Fault::Round, right_rounds as u32 + 2);
            assert_eq!((report.verdict, report.deals), (expected, 1), "{text}");
            wrong_games += 1;
        }
    }
    assert!(wrong_games > 50);
}
