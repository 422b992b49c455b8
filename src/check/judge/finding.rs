//! What is found about one run, as data. The `message` module has the words.

use crate::check::piles::{Key, Pile};
use crate::check::{Cause, Coverage, Fault, Verdict, WrongRound};
use crate::game::Solitaire;

/// All that is known of one run.
pub struct Judgement {
    pub finding: Finding,
    pub first_line: u32,
    /// Its first position, if it has one.
    pub deal: Option<Deal>,
    /// Whether that position was given, or a label calls it the start.
    pub is_deal_named: bool,
    /// Each number of rounds that may have been played before that position. The rounds in a finding
    /// are counted from it.
    pub readings: Vec<Pile>,
    /// Whether its fault rests on numbers that can be read in another way.
    pub may_be_misread: bool,
    pub rounds_checked: u32,
    pub coverage: Coverage,
    pub position_lines: Vec<u32>,
    pub replay_from: Option<Solitaire>,
}

impl Judgement {
    /// The judgement on some lines that have no run.
    pub fn without_run(finding: Finding, first_line: u32) -> Self {
        let may_hide_game = matches!(
            finding.doubt(),
            Some(Doubt::OnlyStaircases | Doubt::TooLong | Doubt::LongLine)
        );
        Self {
            coverage: if may_hide_game {
                Coverage::Game
            } else {
                Coverage::NoGame
            },
            finding,
            first_line,
            deal: None,
            is_deal_named: false,
            readings: Vec::new(),
            may_be_misread: false,
            rounds_checked: 0,
            position_lines: Vec::new(),
            replay_from: None,
        }
    }
}

/// The first position of a run.
#[derive(Clone, Copy, PartialEq)]
pub struct Deal {
    pub key: Key,
    pub cards: u32,
}

/// What a run shows.
#[derive(Clone)]
pub enum Finding {
    /// A right game.
    Right(Right),
    /// A fault, the line where it first shows, and each mistake that would explain it.
    Wrong {
        wrong: Wrong,
        line: u32,
        causes: Vec<Cause>,
    },
    /// A reason for no verdict, and the line that it is about, if any.
    Doubt { doubt: Doubt, line: Option<u32> },
}

/// The facts of a right game.
#[derive(Clone)]
pub struct Right {
    pub rounds: u32,
    /// The rounds that the output leaves out.
    pub unchecked: u32,
    pub total_line: Option<u32>,
    pub shows_zeros: bool,
}

/// The facts of a fault.
#[derive(Clone)]
pub enum Wrong {
    /// A deal with a negative pile.
    NegativeDeal,
    /// A deal with an empty pile, from which the round takes a card.
    EmptyPileDealt,
    /// A deck other than the one that was asked for.
    OtherDeck { wanted: u32 },
    /// A start other than the one that was given.
    OtherStart { given: Vec<Pile> },
    /// A deck with no staircase, in a program that waits for one.
    EndlessDeck,
    /// A round that does not follow the rule. The position before it is on `line_before`.
    Round {
        round: u32,
        piles: WrongRound,
        line_before: u32,
    },
    /// A crash before the deal, in a program that plays in other runs.
    CrashBeforeDeal,
    /// A game that stops before its end.
    Early {
        rounds_left: u32,
        crash_line: Option<u32>,
        total_line: Option<u32>,
        /// Whether the output ends with that position.
        may_be_cut_short: bool,
    },
    /// A game that is over after `end` rounds, and is played for `extra` more.
    Late { end: u32, extra: u32 },
    /// A total other than the game's.
    Count { printed: Pile, rounds: u32 },
}

/// Why there is no verdict.
#[derive(Clone)]
#[allow(missing_docs, reason = "each has its sentence in message/doubts.rs")]
pub enum Doubt {
    Empty,
    NotText,
    SourceCode,
    NotCompiled,
    NotStarted,
    WaitsForInput,
    Crash,
    CutShort,
    NoGame,
    NoWholeGame(Coverage),
    Example,
    OnlyStaircases,
    NoRounds,
    Unclear,
    HalfWay,
    EndMissing,
    LastPositionMissing,
    OtherEnd,
    DroppedList,
    /// The total is right only if so many rounds were played before the first position.
    OpenBeginning {
        right_after: Pile,
        first: Vec<Pile>,
        shows_every_round: bool,
    },
    PrintedAgain,
    UnexplainedNumber {
        value: Pile,
    },
    TotalMissing,
    RoundsLeftOut,
    NoRoundPlayed,
    TooLong,
    LongLine,
    Misread,
    UnreadRounds,
}

impl Wrong {
    /// The finding that this fault shows on a line, with the mistakes that would explain it.
    pub fn at(self, line: u32, causes: Vec<Cause>) -> Finding {
        Finding::Wrong {
            wrong: self,
            line,
            causes,
        }
    }

    /// Its kind, as a report names it.
    fn fault(&self) -> Fault {
        match self {
            Self::NegativeDeal
            | Self::EmptyPileDealt
            | Self::OtherDeck { .. }
            | Self::OtherStart { .. }
            | Self::EndlessDeck => Fault::Deal,
            Self::Round { .. } => Fault::Round,
            Self::CrashBeforeDeal | Self::Early { .. } => Fault::StoppedEarly,
            Self::Late { .. } => Fault::StoppedLate,
            Self::Count { .. } => Fault::Count,
        }
    }
}

impl Doubt {
    /// The finding that a line has this doubt.
    pub fn at(self, line: u32) -> Finding {
        Finding::Doubt {
            doubt: self,
            line: Some(line),
        }
    }
}

/// A doubt that is about no single line.
impl From<Doubt> for Finding {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt { doubt, line: None }
    }
}

impl Finding {
    /// The verdict that it gives.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Right(_) => Verdict::Correct,
            Self::Wrong { wrong, line, .. } => Verdict::Wrong(wrong.fault(), *line),
            Self::Doubt { .. } => Verdict::Unreadable,
        }
    }

    /// The line of the total, if one was read.
    pub fn total_line(&self) -> Option<u32> {
        match (self, self.wrong()) {
            (Self::Right(right), _) => right.total_line,
            (_, Some(Wrong::Early { total_line, .. })) => *total_line,
            (Self::Wrong { line, .. }, Some(Wrong::Count { .. })) => Some(*line),
            _ => None,
        }
    }

    /// The line of the crash, if that is what ended the run.
    pub fn crash_line(&self) -> Option<u32> {
        match (self, self.wrong(), self.doubt()) {
            (_, Some(Wrong::Early { crash_line, .. }), _) => *crash_line,
            (Self::Doubt { line, .. }, _, Some(Doubt::Crash)) => *line,
            _ => None,
        }
    }

    /// Its doubt, if it has one.
    pub fn doubt(&self) -> Option<&Doubt> {
        match self {
            Self::Doubt { doubt, .. } => Some(doubt),
            _ => None,
        }
    }

    /// Whether it is a fault that a known mistake explains.
    pub fn has_cause(&self) -> bool {
        matches!(self, Self::Wrong { causes, .. } if !causes.is_empty())
    }

    /// The facts of its fault, if it has one.
    pub fn wrong(&self) -> Option<&Wrong> {
        match self {
            Self::Wrong { wrong, .. } => Some(wrong),
            _ => None,
        }
    }
}
