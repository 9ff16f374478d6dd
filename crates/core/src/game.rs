//! The one interface of every game.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Chance, EarlierSave, Faults, FieldFault, History, PlayerRng, Seat, Seats, Stored, Viewer};

/// One play of a game: its whole state, secrets included, and its rules.
///
/// It is cheap to clone and knows no clock, thread or file. Time, where a game has it, is a command like any other.
/// A deck has no hidden order: each card is picked by [`Chance`] as it is drawn.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// Names the game in scenario files and saves.
    const ID: &'static str;

    /// Whether two sides play against each other, and not as one crew.
    const IS_DUEL: bool = true;

    /// The free table has none, and so no computer players, no result, and nothing that an undo could give away.
    const HAS_RULES: bool = true;
    /// Whether it can be played as at [a real table](crate::Notes::real_table).
    const HAS_REAL_TABLE: bool = false;

    /// What a [`Record`](crate::Record) answers to a step that would take its save past a limit.
    /// A game that gives none is played on, and its save is then refused.
    const RECORD_FULL: Option<Self::Refusal> = None;

    /// The version of this game's saves. One that is raised needs [`Game::migrate`], and a number that no game has used.
    const SAVE_FORMAT: u32 = 1;
    /// The highest that [`Game::save_format`] gives.
    const LATEST_SAVE_FORMAT: u32 = Self::SAVE_FORMAT;

    /// Everything that a play starts from, card data included. A save carries it whole.
    type Scenario: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync;
    /// What a seat asks to do. A move carries its own pose or path, which the rules only validate.
    type Command: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync;
    /// What happened, with the resulting poses and values.
    type Event: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync;
    /// Why a command is not allowed: the facts and the rule's number.
    type Refusal: Clone + PartialEq + Debug + Serialize + Send + Sync;
    /// The table as one viewer knows it. What that viewer may not know is absent.
    type View: Clone + PartialEq + Debug + Serialize + Send + Sync;
    /// What one seat must decide now, with its options. It holds nothing that the seat may not know.
    type Decision: Clone + PartialEq + Debug + Serialize + Send + Sync;
    /// A family of commands, such as "barrel roll", whose members may be too many to list.
    type Kind: Copy + PartialEq + Debug;

    /// Lays out the scenario, or lists all that is wrong with it. The scenario may come from a damaged save.
    fn new(scenario: &Self::Scenario) -> Result<Self, Vec<FieldFault>>;

    /// Plays what comes before the first decision, such as a deal or a coin toss. Called once, after [`Game::new`].
    fn begin(&mut self, chance: &mut Chance, events: &mut Events<Self::Event>);

    fn seat_count(&self) -> u8;

    /// The seats that may act now. It is empty exactly when the game has an outcome.
    fn due(&self) -> Seats;

    /// `Some` exactly when the seat is due.
    fn decision(&self, seat: Seat) -> Option<Self::Decision>;

    /// Whether the others must look away while this seat makes its decision.
    fn decides_in_secret(&self, seat: Seat) -> bool;

    /// Whether what a seat alone knows can still bear on the game.
    fn secrets_matter(_: &Self::View) -> bool {
        true
    }

    /// Whether the record so far settles something that nobody has been told yet, such as a soundtrack.
    fn foretells(&self) -> bool {
        false
    }

    /// Whether the pieces are still being set up.
    fn is_setting_up(&self) -> bool {
        false
    }

    /// Whether a seat could be on its way to this command. A set-up that lacks pieces is a draft, though not yet legal.
    fn accepts_draft(&self, seat: Seat, draft: &Self::Command) -> bool {
        self.accepts(seat, draft)
    }

    fn accepts(&self, seat: Seat, command: &Self::Command) -> bool {
        self.clone().apply(seat, command, &mut Chance::seeded(0), &mut Events::ignored()).is_ok()
    }

    /// The answer that no other could better, if the seat's decision has one. It is played like any other command, and
    /// never by the rules themselves, so that a better judge of what is obvious changes no save.
    fn obvious(&self, _: Seat) -> Option<Self::Command> {
        None
    }

    /// The earliest format that holds this game. A later one only adds to [`Game::SAVE_FORMAT`], and needs no migration.
    fn save_format(_: &History<Self>) -> u32 {
        Self::SAVE_FORMAT
    }

    /// Brings a save of a format before [`Game::SAVE_FORMAT`] up to date.
    fn migrate(save: EarlierSave) -> Result<Stored<Self::Scenario, Self::Command, Self::Event>, Faults> {
        save.read()
    }

    /// Has the next step played as an earlier release ruled it. Says whether the game knows any such rules.
    fn go_by_earlier_rules(&mut self) -> bool {
        false
    }

    /// Whether the command only lets a clock run, so that undo and redo pass over it.
    fn is_tick(_: &Self::Command) -> bool {
        false
    }

    /// Whether the command removes so much that the autosave from before it is kept.
    fn is_sweeping(_: &Self::Command) -> bool {
        false
    }

    /// Whether the players have had help that a real table would not give.
    fn is_aided(&self) -> bool {
        false
    }

    /// Carries out a command, then every step after it that has only one possible choice.
    ///
    /// A refusal changes nothing, draws nothing and reports nothing. No command, however wrong, panics.
    fn apply(
        &mut self,
        seat: Seat,
        command: &Self::Command,
        chance: &mut Chance,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    fn outcome(&self) -> Option<Outcome>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// What a viewer learns of an event: all of it, a part, or nothing.
    fn witness(event: &Self::Event, viewer: Viewer) -> Option<Self::Event>;

    /// Updates a view with a witnessed event, without ruling on it, so that history can be drawn without the rules.
    ///
    /// Showing every witnessed event to the view of a new game gives [`Game::view`]. An event from a damaged save that
    /// fits nothing on the table is passed over.
    fn show(view: &mut Self::View, event: &Self::Event);

    /// Whether the event uncovers a secret, so that taking it back would let a player act on what they saw.
    /// Dice and draws need not be named here: the record sees those for itself.
    fn reveals(event: &Self::Event) -> bool;

    /// Whether a real table measures this command as it is played, and so tells the player how good a guess it was.
    fn is_measured(_: &Self::Command) -> bool {
        false
    }

    /// Appends the kinds of command that a due seat has: at least one, and each with a legal command.
    fn kinds(&self, seat: Seat, kinds: &mut Vec<Self::Kind>);

    /// A legal command of a kind that [`Game::kinds`] gave, chosen from what the seat may know.
    fn sample(&self, seat: Seat, kind: Self::Kind, rng: &mut PlayerRng) -> Self::Command;
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Seat),
    Draw,
    /// All the seats won together.
    Survived {
        score: i32,
    },
    /// All the seats lost together.
    Perished,
}

/// Where the rules report what happens. Search listens to nothing, and so allocates nothing.
#[derive(Clone, Debug)]
pub struct Events<E>(Option<Vec<E>>);

impl<E> Events<E> {
    pub fn kept() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn ignored() -> Self {
        Self(None)
    }

    pub fn push(&mut self, event: E) {
        self.push_with(|| event);
    }

    /// For an event that costs something to build.
    pub(crate) fn push_with(&mut self, event: impl FnOnce() -> E) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn into_vec(self) -> Vec<E> {
        self.0.unwrap_or_default()
    }
}
