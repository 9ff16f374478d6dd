//! What belongs to a piece and does not lie on the mat: its figures, counters, cards and dial.

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::limits::{HIGHEST_COUNT, MOST_CARDS, MOST_COUNTERS, MOST_MOVES, is_fit_prose, is_fit_text, text_bytes};
use crate::piece::is_default;

/// What a piece is in the game that it comes from. Only that game reads the id.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StandsFor {
    pub game: String,
    pub id: String,
    /// The seat that plays it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    /// A few words under the piece's name, such as its type of ship.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: String,
    /// Each printed figure's name and value.
    #[serde(skip_serializing_if = "is_default")]
    pub figures: Vec<(String, String)>,
    #[serde(skip_serializing_if = "is_default")]
    pub counters: Vec<Counter>,
    /// Rules that are printed on the sheet itself, and so are never turned over.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Vec<Card>,
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<Card>,
    /// The ids of the templates that are printed on its dial.
    #[serde(skip_serializing_if = "is_default")]
    pub moves: Vec<(String, Difficulty)>,
    #[serde(skip_serializing_if = "is_default")]
    pub dial: Option<Dial>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    pub name: String,
    pub value: u8,
    /// What it shows when it is full, or 0 if it only counts. The value may pass it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub full: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// What it is in its game, which words it if it has no text of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: CardState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardState {
    #[default]
    Ready,
    Flipped,
    Discarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Green,
    White,
    Red,
}

/// A move that has been chosen and not yet flown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dial {
    /// The template's id, and its name for the log.
    pub template: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub face_up: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SheetChange {
    /// Sets the counter of this name, adding it if need be. `None` takes it away.
    Counter(String, Option<u8>),
    /// By its place in [`Sheet::cards`].
    Card(u8, CardState),
    Dial(Option<Dial>),
}

impl StandsFor {
    pub(crate) fn is_sound(&self) -> bool {
        is_fit_text(&self.game) && is_fit_prose(&self.id)
    }
}

impl Counter {
    pub fn new(name: &str, value: u8, full: u8) -> Self {
        Self { name: name.to_owned(), value: value.min(HIGHEST_COUNT), full: full.min(HIGHEST_COUNT) }
    }
}

impl Card {
    pub(crate) fn is_sound(&self) -> bool {
        is_fit_text(&self.name) && is_fit_prose(&self.id) && is_fit_prose(&self.text)
    }

    pub(crate) fn bytes(&self) -> usize {
        60 + text_bytes(&self.id) + text_bytes(&self.name) + text_bytes(&self.text)
    }
}

impl Sheet {
    pub fn counter(&self, name: &str) -> Option<&Counter> {
        self.counters.iter().find(|counter| counter.name == name)
    }

    /// The dial, unless it is face down.
    pub fn revealed(&self) -> Option<&Dial> {
        self.dial.as_ref().filter(|dial| dial.face_up)
    }

    /// Each field that is at fault, and why.
    pub(crate) fn faults(&self) -> impl Iterator<Item = (&'static str, Refusal)> + use<> {
        let are_sound = |cards: &[Card]| cards.len() <= MOST_CARDS && cards.iter().all(Card::is_sound);
        let is_sound_counter = |(place, counter): (usize, &Counter)| {
            let is_new = self.counters[..place].iter().all(|earlier| earlier.name != counter.name);
            is_new && is_fit_text(&counter.name) && counter.value.max(counter.full) <= HIGHEST_COUNT
        };
        let figures = self.figures.len() <= MOST_COUNTERS
            && self.figures.iter().all(|(name, value)| is_fit_text(name) && is_fit_text(value));
        let counters = self.counters.len() <= MOST_COUNTERS && self.counters.iter().enumerate().all(is_sound_counter);
        let moves = self.moves.len() <= MOST_MOVES && self.moves.iter().all(|(id, _)| is_fit_text(id));
        let dial = self.dial.iter().all(|dial| is_fit_text(&dial.template) && is_fit_text(&dial.name));
        let checks = [
            ("kind", Refusal::BadText.unless(is_fit_text(&self.kind))),
            ("figures", Refusal::BadCounters.unless(figures)),
            ("counters", Refusal::BadCounters.unless(counters)),
            ("notes", Refusal::BadCards.unless(are_sound(&self.notes))),
            ("cards", Refusal::BadCards.unless(are_sound(&self.cards))),
            ("moves", Refusal::BadDial.unless(moves)),
            ("dial", Refusal::BadDial.unless(dial)),
        ];
        checks.into_iter().filter_map(|(field, check)| Some((field, check.err()?)))
    }

    pub(crate) fn changed(&self, change: &SheetChange) -> Result<Self, Refusal> {
        let mut sheet = self.clone();
        match change {
            SheetChange::Counter(name, value) => {
                match (self.counters.iter().position(|counter| counter.name == *name), *value) {
                    (Some(place), Some(value)) => sheet.counters[place].value = value,
                    (Some(place), None) => drop(sheet.counters.remove(place)),
                    (None, Some(value)) => sheet.counters.push(Counter { name: name.clone(), value, full: 0 }),
                    (None, None) => return Err(Refusal::BadCounters),
                }
            }
            SheetChange::Card(place, state) => {
                sheet.cards.get_mut(usize::from(*place)).ok_or(Refusal::NoSuchCard)?.state = *state;
            }
            SheetChange::Dial(dial) => sheet.dial.clone_from(dial),
        }
        sheet.faults().next().map_or(Ok(sheet), |(_, fault)| Err(fault))
    }

    /// The most bytes that it takes in a save.
    pub(crate) fn bytes(&self) -> usize {
        if is_default(self) {
            return 0;
        }
        let words = self.figures.iter().flat_map(|(name, value)| [name, value]).chain([&self.kind]);
        let words = words.chain(self.counters.iter().map(|it| &it.name)).chain(self.moves.iter().map(|it| &it.0));
        let words = words.chain(self.dial.iter().flat_map(|dial| [&dial.template, &dial.name]));
        let cards: usize = self.notes.iter().chain(&self.cards).map(Card::bytes).sum();
        120 + cards + words.map(|word| 30 + text_bytes(word)).sum::<usize>()
    }
}
