//! A program that was stopped from outside. It is never blamed for where its output ends.

use super::judge::{Doubt, Finding, Judgement, Wrong};

/// So many games show that a program plays one after another.
const MANY_GAMES: usize = 3;

/// How a program was stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// It was still printing. If it plays game after game, those that it finished are judged.
    WhilePrinting,
    /// It cannot pass.
    Unfinished,
}

impl Stop {
    /// Changes the findings on the runs from some line on, which is where the program was started.
    pub(super) fn excuse(self, judged: &mut Vec<Judgement>, first_line: u32) {
        let first = judged.partition_point(|run| run.first_line < first_line);
        let plays_again = self == Self::WhilePrinting && judged.len() - first >= MANY_GAMES;
        if plays_again {
            judged.pop();
        }
        let last = judged.len().saturating_sub(1);
        for (at, run) in judged.iter_mut().enumerate().skip(first) {
            let is_unfinished =
                at == last && !plays_again && matches!(run.finding, Finding::Right(_));
            if is_unfinished || matches!(run.finding.wrong(), Some(Wrong::Early { .. })) {
                run.finding = Doubt::Stopped.at(run.first_line);
            }
        }
    }
}
