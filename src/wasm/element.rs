//! Internal exports for the element: named facts, and no sentences. A position is passed as a
//! list of numbers, so an element at rest keeps nothing in wasm memory.

use crate::census::MAX_MAPPED_CARDS;
use crate::deck::{Deck, STANDARD_CARDS};
use crate::diagram::{self, Card};
use crate::error::{Error, Flaw, Problem};
use crate::prediction::Guess;
use crate::transcript::TextFormat;
use crate::{Solitaire, deal_by_hand, misplaced, parse, position, prediction, timeline};
use wasm_bindgen::prelude::*;

/// The game for piles that came out of this module, and so need no second check.
pub fn game(piles: Vec<u32>) -> Solitaire {
    Solitaire::from_valid(piles)
}

/// See [`STANDARD_CARDS`].
#[wasm_bindgen(js_name = standardCards)]
pub fn standard_cards() -> u32 {
    STANDARD_CARDS
}

/// See [`MAX_MAPPED_CARDS`].
#[wasm_bindgen(js_name = maxMappedCards)]
pub fn max_mapped_cards() -> u32 {
    MAX_MAPPED_CARDS
}

/// Cuts a deck that is within the limits. See [`deal_by_hand::cut_deck`].
#[wasm_bindgen(js_name = cutDeck)]
pub fn cut_deck(cards: u32, seed: f64) -> Vec<u32> {
    deal_by_hand::cut_deck(Deck::from_valid(cards), seed.to_bits()).piles
}

/// The position after some rounds.
#[wasm_bindgen(js_name = positionAt)]
pub fn position_at(start: Vec<u32>, round: f64) -> Vec<u32> {
    timeline::position_at(&game(start), round as u64).piles
}

/// Why a text is not a position. Each value is the key of a sentence in the element's catalogue.
#[wasm_bindgen]
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is described by its sentence")]
pub enum Reason {
    NoPiles = "noPiles",
    NoCards = "noCards",
    Negative = "negative",
    NotWhole = "notWhole",
    NotPlain = "notPlain",
    NotANumber = "notANumber",
    TooManyCards = "tooManyCards",
    TwoPositions = "twoPositions",
    Unpaired = "unpaired",
    Ambiguous = "ambiguous",
}

/// What is wrong with a text that is not a position.
#[wasm_bindgen(getter_with_clone)]
pub struct Refusal {
    /// The kind of mistake.
    #[wasm_bindgen(readonly)]
    pub reason: Reason,
    /// The piece of the text that is wrong.
    #[wasm_bindgen(readonly)]
    pub text: String,
    /// If that piece is ambiguous, the one pile that it may mean.
    #[wasm_bindgen(readonly, js_name = asOnePile)]
    pub as_one_pile: u32,
    /// The two piles that it may mean instead.
    #[wasm_bindgen(readonly, js_name = asTwoPiles)]
    pub as_two_piles: Vec<u32>,
}

impl From<Error> for Refusal {
    fn from(Error(problem): Error) -> Self {
        let reason = match problem {
            Problem::NoPiles => Reason::NoPiles,
            Problem::Ambiguous(..) => Reason::Ambiguous,
            Problem::Piece(_, Flaw::Negative) => Reason::Negative,
            Problem::Piece(_, Flaw::NotWhole) => Reason::NotWhole,
            Problem::Piece(_, Flaw::NotPlain) => Reason::NotPlain,
            Problem::Piece(_, Flaw::NotANumber) => Reason::NotANumber,
            Problem::Piece(_, Flaw::PastTheLimit) => Reason::TooManyCards,
            Problem::Piece(_, Flaw::SecondPosition) => Reason::TwoPositions,
            Problem::Piece(_, Flaw::Unpaired) => Reason::Unpaired,
            _ => Reason::NoCards,
        };
        let (text, as_one_pile, as_two_piles) = match problem {
            Problem::Ambiguous(text, [one, left, right]) => (text, one, vec![left, right]),
            Problem::Piece(text, _) => (text, 0, Vec::new()),
            _ => Default::default(),
        };
        Self {
            reason,
            text,
            as_one_pile,
            as_two_piles,
        }
    }
}

/// Why some text is not a position, unless it is one.
#[wasm_bindgen(js_name = refusalOf)]
pub fn refusal_of(text: &str) -> Option<Refusal> {
    Solitaire::parse(text).err().map(Refusal::from)
}

/// The piles in a text that is a position, with a 0 wherever it lists an empty pile.
#[wasm_bindgen(js_name = readPiles)]
pub fn read_piles(text: &str) -> Vec<u32> {
    parse::written_piles(text).unwrap_or_default()
}

/// The lab's format, or else the plain one.
fn text_format(is_plain: bool) -> TextFormat {
    if is_plain {
        TextFormat::Plain
    } else {
        TextFormat::Lab
    }
}

/// The line of a transcript for the piles after some rounds.
#[wasm_bindgen(js_name = transcriptLine)]
pub fn transcript_line(piles: Vec<u32>, round: u32, is_plain: bool) -> String {
    text_format(is_plain).line(round, &game(piles))
}

/// The last line of a transcript.
#[wasm_bindgen(js_name = closingLine)]
pub fn closing_line(rounds: u32, is_plain: bool) -> String {
    text_format(is_plain).closing_line(rounds)
}

/// The position after a card is carried by hand.
#[wasm_bindgen(js_name = withCardMoved)]
pub fn with_card_moved(piles: Vec<u32>, from: usize, to: isize) -> Vec<u32> {
    position::with_card_moved(&game(piles), from, to).piles
}

/// What is true of a whole game.
#[wasm_bindgen]
pub struct Facts {
    /// The cards in the deck.
    #[wasm_bindgen(readonly)]
    pub cards: u32,
    /// The rounds until it is over.
    #[wasm_bindgen(readonly)]
    pub rounds: u32,
    /// The length of the cycle that it ends on.
    #[wasm_bindgen(readonly)]
    pub period: u32,
    /// The height of the deck's staircase.
    #[wasm_bindgen(readonly)]
    pub steps: u32,
    /// The nearest smaller deck that makes a staircase exactly.
    #[wasm_bindgen(readonly)]
    pub below: u32,
    /// The nearest larger one.
    #[wasm_bindgen(readonly)]
    pub above: u32,
    /// The rounds of the deck's longest game, or 0 if only counting every game would tell.
    #[wasm_bindgen(readonly)]
    pub longest: u32,
}

/// The facts of the game from some start.
#[wasm_bindgen(js_name = factsOf)]
pub fn facts_of(start: Vec<u32>) -> Facts {
    let game = game(start);
    let (deck, fate) = (game.deck(), game.fate());
    let [below, above] = deck.triangular_neighbours();
    Facts {
        cards: deck.cards(),
        rounds: fate.rounds,
        period: fate.period,
        steps: deck.steps(),
        below,
        above,
        longest: deck.longest_game().unwrap_or(0),
    }
}

/// See [`misplaced::surpluses`].
#[wasm_bindgen]
pub fn surpluses(piles: Vec<u32>) -> Vec<i32> {
    misplaced::surpluses(&game(piles))
}

/// For each round in turn, the number of piles and the height to leave room for.
#[wasm_bindgen]
pub fn extents(start: Vec<u32>) -> Vec<u32> {
    timeline::extents(&game(start))
        .into_iter()
        .flat_map(|extent| [extent.piles, extent.tallest])
        .collect()
}

/// The energy at the start and after each round. A deck that can be drawn has less than 2³².
#[wasm_bindgen]
pub fn energies(start: Vec<u32>) -> Vec<u32> {
    let energies = diagram::energies(&game(start));
    energies.iter().map(|&energy| energy as u32).collect()
}

/// A card's place in the sorted piles.
#[wasm_bindgen]
pub struct CardPlace {
    /// Its pile, counted from 0.
    #[wasm_bindgen(readonly)]
    pub pile: u32,
    /// The number of cards under it.
    #[wasm_bindgen(readonly)]
    pub height: u32,
    /// Its level, counted from 1.
    #[wasm_bindgen(readonly)]
    pub level: u32,
}

/// The place in round `to` of the card that has this pile and height in round `from`.
#[wasm_bindgen]
pub fn follow(start: Vec<u32>, pile: u32, height: u32, from: f64, to: f64) -> CardPlace {
    let card = diagram::follow(&game(start), Card { pile, height }, from as u64, to as u64);
    CardPlace {
        pile: card.pile,
        height: card.height,
        level: card.level(),
    }
}

/// A [`Guess`], as the key of its sentence in the element's catalogue.
#[wasm_bindgen]
#[allow(missing_docs, reason = "each is described in `Guess`")]
pub enum Hint {
    Right = "right",
    Unchanged = "unchanged",
    NoNewPile = "noNewPile",
    NewPileTooSmall = "newPileTooSmall",
    NewPileTooLarge = "newPileTooLarge",
    PileMissed = "pileMissed",
    CardsMiscounted = "cardsMiscounted",
    Other = "otherMistake",
}

/// Judges a guess at the position that follows some piles.
#[wasm_bindgen(js_name = judgePrediction)]
pub fn judge_prediction(piles: Vec<u32>, guess: Vec<u32>) -> Hint {
    match prediction::judge_prediction(&game(piles), &game(guess)) {
        Guess::Right => Hint::Right,
        Guess::Unchanged => Hint::Unchanged,
        Guess::NoNewPile => Hint::NoNewPile,
        Guess::NewPileTooSmall => Hint::NewPileTooSmall,
        Guess::NewPileTooLarge => Hint::NewPileTooLarge,
        Guess::PileMissed => Hint::PileMissed,
        Guess::CardsMiscounted => Hint::CardsMiscounted,
        Guess::Other => Hint::Other,
    }
}
