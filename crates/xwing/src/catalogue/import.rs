//! Whatever a player brings as a squad: an XWS file, a container of several, or a list as text.

use std::sync::Arc;

use rangeband_core::{Cause, Document, Faults, Place};

use super::{list, xws};
use crate::{Cards, Pilot, Squad, Upgrade};

/// One squad as it was read. It is refused unless `faults` is empty, but a player may go on with `squad`.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// Without the cards of `missing` and `displaced`. A missing pilot takes its whole ship with it. It has no
    /// faction if the file's is missing or unknown.
    pub squad: Squad,
    /// Each pilot and upgrade that we lack, once, as the file writes it.
    pub missing: Vec<String>,
    /// The ids of upgrades that have no slot on a ship with a missing upgrade, which may have given them one.
    pub displaced: Vec<String>,
    /// Each missing card, and all else that is wrong with the file or the squad.
    pub faults: Faults,
    /// What is unusual, but no fault.
    pub notes: Vec<Cause>,
    /// The first name that only the player can settle. It is among the faults too.
    pub doubt: Option<Doubt>,
}

/// A name in a list that fits several cards equally well.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub place: Place,
    pub word: String,
    pub choices: Vec<Named>,
}

/// A card that a list can name.
#[derive(Clone, Debug, PartialEq)]
pub enum Named {
    Pilot(Arc<Pilot>),
    Upgrade(Arc<Upgrade>),
}

/// How a squad is read.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// The most that it may cost.
    pub limit: u32,
    /// Whether it is taken as a casual squad if it breaks an erratum.
    pub casual: bool,
    /// For each [`Doubt`] that there has been, the place of the player's choice.
    pub answers: &'a [usize],
    /// Other words that a list may use, each with the English that it stands for. It is called only for a list.
    pub translations: fn() -> &'static [(String, String)],
    pub cards: &'a Cards,
}

impl<'a> Terms<'a> {
    pub fn new(limit: u32, cards: &'a Cards) -> Self {
        Self { limit, casual: false, answers: &[], translations: || &[], cards }
    }

    pub(super) fn apply_to(&self, squad: &mut Squad) {
        squad.casual |= self.casual && !squad.errata(self.cards).is_empty();
    }
}

/// Whether what follows a text's opening bracket is a list's remark, as in "(29) Wedge" or "(Scum) Boba Fett".
fn is_aside(rest: &str) -> bool {
    let is_words = |words: &str| words.chars().all(|letter| letter.is_alphanumeric() || letter == ' ');
    rest.starts_with(|letter: char| letter.is_ascii_digit())
        || rest.split_once(')').is_some_and(|(words, after)| is_words(words) && after.contains(char::is_alphabetic))
}

/// Whether a text starts as RON or JSON does, however it goes on.
fn is_data(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic()).strip_prefix('(');
    let has_field = inside.and_then(|it| it.split_once(':')).is_some_and(|(field, _)| !field.contains(')'));
    let after = |bracket| text.strip_prefix(bracket).map(str::trim_start);
    ["{", "//", "/*", "#!"].iter().any(|start| text.starts_with(start))
        || has_field
        || after('(').is_some_and(|rest| !is_aside(rest))
        || after('[').is_some_and(|rest| rest.starts_with(['(', '{']))
}

/// The XWS in a forum's post, with blanks in place of what comes before it, so that faults keep their places.
fn quoted_xws(text: &str) -> Option<String> {
    let (before, rest) = text.split_at(text.find('{')?);
    let blanks = before.chars().map(|letter| if letter == '\n' { letter } else { ' ' });
    let object = rest.get(..=rest.rfind('}')?)?;
    object.contains("\"pilots\"").then(|| blanks.chain(object.chars()).collect())
}

impl Import {
    pub(super) fn of(squad: Squad, missing: Vec<String>, faults: Faults) -> Self {
        Self { squad, missing, displaced: Vec::new(), faults, notes: Vec::new(), doubt: None }
    }

    /// Whether a file is meant as XWS, of either edition and however faulty.
    pub fn recognises(document: &Document) -> bool {
        ["faction", "pilots", "container"].iter().any(|field| document.has_field(field))
    }

    /// Whether a text that is no RON or JSON is meant as a squad: it names a card, or is a builder's link.
    pub fn recognises_text(text: &str, terms: Terms) -> bool {
        !is_data(text) && (quoted_xws(text).is_some() || list::recognises(text, terms))
    }

    /// Reads one XWS squad. It fails if the file holds no one first-edition squad to show.
    pub fn read(document: &Document, limit: u32, cards: &Cards) -> Result<Self, Faults> {
        xws::read_one(document, Terms::new(limit, cards))
    }

    /// Reads a text of any of the kinds. It gives at least one squad, and more only for a container.
    /// `file` only names the text in faults.
    pub fn open(file: &str, text: &str, terms: Terms) -> Result<Vec<Self>, Faults> {
        let is_data = is_data(text) || text.trim().is_empty() || text.contains('\0');
        let document = match (!is_data).then(|| quoted_xws(text)) {
            None => Document::parse(file, text)?,
            Some(Some(xws)) => Document::parse(file, &xws)?,
            Some(None) => return Ok(vec![list::read(file, text, terms)?]),
        };
        Self::read_all(&document, terms)
    }

    /// Reads each squad of a container, or else the one squad of an XWS file.
    pub fn read_all(document: &Document, terms: Terms) -> Result<Vec<Self>, Faults> {
        match document.has_field("container") {
            true => xws::read_container(document, terms),
            false => Ok(vec![xws::read_one(document, terms)?]),
        }
    }

    /// The squad, if the file is without fault.
    pub fn accepted(self) -> Result<Squad, Faults> {
        if self.faults.0.is_empty() { Ok(self.squad) } else { Err(self.faults) }
    }
}
