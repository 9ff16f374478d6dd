//! A game as it was played, step by step. Undo, replay and saves all rest on it.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::limits::TextStats;
use crate::{Chance, Events, FieldFault, FieldPath, Game, Level, Seat, Viewer, save};

/// The game is kept after each of this many latest steps, which is all of any real one.
const RECENT: usize = 2_000;
/// Before those it is kept once in this many, so that memory stays small and no step is far from a kept one.
const STRIDE: usize = 64;

/// One decision and all that followed from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Step<G: Game> {
    pub seat: Seat,
    pub command: G::Command,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chance: Vec<u32>,
    pub events: Vec<G::Event>,
    /// It only marks the next step as one that an earlier release played, under a rule that has since been corrected.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub earlier_rules: bool,
}

impl<G: Game> Step<G> {
    /// Whether the step rolled, drew or uncovered anything, so that taking it back is only fair in practice.
    pub fn tells_something(&self) -> bool {
        !self.chance.is_empty() || self.events.iter().any(G::reveals)
    }
}

/// What happened before the first decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub(crate) struct Opening<G: Game> {
    pub chance: Vec<u32>,
    pub events: Vec<G::Event>,
}

/// What was played. It can be shown whether or not today's rules agree with it.
#[derive(Clone, Debug, PartialEq)]
pub struct History<G: Game> {
    pub(crate) scenario: G::Scenario,
    /// The game before its opening, from which every picture of the table starts.
    pub(crate) unopened: G,
    pub(crate) opening: Opening<G>,
    pub(crate) steps: Vec<Step<G>>,
    /// Empty unless it was migrated. See [`History::step_in_file`].
    pub(crate) steps_in_file: Vec<usize>,
}

impl<G: Game> History<G> {
    pub fn scenario(&self) -> &G::Scenario {
        &self.scenario
    }

    pub fn steps(&self) -> &[Step<G>] {
        &self.steps
    }

    /// The outcomes of chance that came before the first decision.
    pub fn opening_chance(&self) -> &[u32] {
        &self.opening.chance
    }

    /// The number that a step has in the file that it was read from, both counted from 1. A migration may make several
    /// steps of one.
    pub fn step_in_file(&self, step: usize) -> usize {
        step.checked_sub(1).and_then(|place| self.steps_in_file.get(place)).copied().unwrap_or(step)
    }

    /// How many steps of that file it holds.
    pub fn steps_in_file(&self) -> usize {
        self.step_in_file(self.steps.len())
    }

    /// The steps, counted from 1, at which a stretch begins that was played under a rule since corrected.
    pub fn corrections(&self) -> impl Iterator<Item = usize> {
        let is_corrected = |step: usize| step > 0 && self.steps[step - 1].earlier_rules;
        (1..=self.steps.len()).filter(move |&step| is_corrected(step) && !is_corrected(step - 1))
    }

    /// The table before any event.
    pub fn first_view(&self, viewer: Viewer) -> G::View {
        self.unopened.view(viewer)
    }

    /// What a viewer witnessed of the opening and the first `steps` steps.
    pub fn witnessed(&self, viewer: Viewer, steps: usize) -> impl Iterator<Item = G::Event> {
        let played = self.steps.iter().take(steps).flat_map(|step| &step.events);
        self.opening.events.iter().chain(played).filter_map(move |event| G::witness(event, viewer))
    }

    /// The table after the first `steps` steps, drawn from the events alone.
    pub fn view(&self, viewer: Viewer, steps: usize) -> G::View {
        let mut view = self.first_view(viewer);
        self.witnessed(viewer, steps).for_each(|event| G::show(&mut view, &event));
        view
    }
}

/// The game after a step. Keeping it makes undo instant.
#[derive(Clone, Debug)]
struct Position<G> {
    /// Empty if it was let go, until someone asks for it.
    game: OnceLock<Box<G>>,
    draws: u64,
    /// Of the save up to here.
    stats: TextStats,
    /// The save's text for the step that led here, since the whole save is written after every decision.
    line: String,
}

/// What a save says of a game besides its steps. No rule reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The player's own name for it, or nothing.
    pub name: String,
    /// The level of each seat that the computer plays, in seat order. A seat beyond the list is a person's.
    pub players: Vec<Option<Level>>,
    /// The players judge by eye: nothing is previewed, and they measure only when the printed rules let them.
    pub real_table: bool,
    /// What they have guessed by eye, the earliest first.
    pub guesses: Vec<Guess>,
    /// The time that has run on its match clock.
    pub seconds: u32,
}

/// Where a player at a real table expects a piece to end its move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guess {
    pub round: u16,
    /// The game's own number for the piece.
    pub piece: u8,
    /// In whole units of the table.
    pub at: (i16, i16),
}

/// A game in play, with its history.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    pub notes: Notes,
    history: History<G>,
    seed: u64,
    practice: bool,
    /// A set-up that a seat has begun and not confirmed. It lasts until the game moves.
    draft: Option<(Seat, G::Command)>,
    now: Position<G>,
    earlier: Vec<Position<G>>,
    undone: Vec<(Step<G>, Position<G>)>,
}

impl<G: Game> Record<G> {
    pub fn new(scenario: G::Scenario, seed: u64) -> Result<Self, Vec<FieldFault>> {
        Self::open_with(scenario, seed, Vec::new())
    }

    pub(crate) fn open_with(scenario: G::Scenario, seed: u64, outcomes: Vec<u32>) -> Result<Self, Vec<FieldFault>> {
        let unopened = G::new(&scenario)?;
        let (mut game, mut chance, mut events) =
            (unopened.clone(), Chance::recording(seed, 0, outcomes), Events::kept());
        game.begin(&mut chance, &mut events);
        let opening = Opening { chance: chance.into_outcomes(), events: events.into_vec() };
        let line = save::start_lines(&scenario, &opening);
        let own = TextStats::of(&line);
        let stats = save::HEADER + own;
        if let Some(cause) = stats.save_excess().or(own.oddity()) {
            return Err(vec![FieldPath::top().fault(cause)]);
        }
        let now = Position { game: Box::new(game).into(), draws: opening.chance.len() as u64, stats, line };
        let history = History { scenario, unopened, opening, steps: Vec::new(), steps_in_file: Vec::new() };
        Ok(Self {
            notes: Notes::default(),
            history,
            seed,
            practice: false,
            draft: None,
            now,
            earlier: Vec::new(),
            undone: Vec::new(),
        })
    }

    pub fn game(&self) -> &G {
        self.position(usize::MAX)
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game after its first `steps` steps.
    pub fn position(&self, steps: usize) -> &G {
        let steps = steps.min(self.earlier.len());
        self.earlier.get(steps).unwrap_or(&self.now).game.get_or_init(|| {
            let (mut game, step) = (self.position(steps - 1).clone(), &self.history.steps[steps - 1]);
            if step.earlier_rules {
                game.go_by_earlier_rules();
            } else {
                let chance = &mut Chance::scripted(step.chance.iter().copied());
                game.apply(step.seat, &step.command, chance, &mut Events::ignored()).expect("it was accepted before");
            }
            Box::new(game)
        })
    }

    /// Whether the step after the first `steps` is the answer that [`Game::obvious`] gives.
    pub fn is_obvious(&self, steps: usize) -> bool {
        self.history
            .steps
            .get(steps)
            .is_some_and(|it| self.position(steps).obvious(it.seat).as_ref() == Some(&it.command))
    }

    /// A new game that begins with this one's first `steps` steps, and whose dice fall anew from there.
    #[must_use]
    pub fn branch(&self, steps: usize, seed: u64) -> Self {
        let mut branch = Self { seed, draft: None, undone: Vec::new(), ..self.clone() };
        // A guess can be as secret as a dial.
        branch.notes.guesses.clear();
        branch.history.steps.truncate(steps);
        if let Some(then) = branch.earlier.drain(steps.min(self.earlier.len())..).next() {
            branch.now = then;
        }
        branch
    }

    pub fn draft(&self) -> Option<&(Seat, G::Command)> {
        self.draft.as_ref()
    }

    /// Keeps a half-made set-up in the save, unless the game would not accept it or the save has no room. Says which.
    pub fn set_draft(&mut self, seat: Seat, command: G::Command) -> bool {
        let draft = (seat, command);
        let own = TextStats::of(&save::draft_line::<G>(&draft));
        let fits = own.oddity().or((self.now.stats + own).save_excess()).is_none();
        let is_kept = fits && self.game().accepts_draft(seat, &draft.1);
        if is_kept {
            self.draft = Some(draft);
        }
        is_kept
    }

    /// For help that a real table would not give, such as a hint or another try.
    pub fn mark_as_practice(&mut self) {
        self.practice = true;
    }

    /// Whether anyone has gone back past a roll or a reveal.
    pub fn is_practice(&self) -> bool {
        self.practice || self.game().is_aided()
    }

    /// Plays a command, and forgets what could have been redone. A refusal changes nothing.
    ///
    /// A step that would make the save too large to load is refused with [`Game::RECORD_FULL`].
    pub fn play(&mut self, seat: Seat, command: G::Command) -> Result<&Step<G>, G::Refusal> {
        self.play_with(seat, command, Vec::new())
    }

    pub(crate) fn play_with(
        &mut self,
        seat: Seat,
        command: G::Command,
        outcomes: Vec<u32>,
    ) -> Result<&Step<G>, G::Refusal> {
        let mut game = self.game().clone();
        let (mut chance, mut events) = (Chance::recording(self.seed, self.now.draws, outcomes), Events::kept());
        game.apply(seat, &command, &mut chance, &mut events)?;
        let mut step =
            Step { seat, command, chance: chance.into_outcomes(), events: events.into_vec(), earlier_rules: false };
        step.events.shrink_to_fit();
        self.append(step, game)
    }

    /// Adds a step that marks the next as an earlier release's. Says whether it is such a step, and the game allows it.
    pub(crate) fn go_by_earlier_rules(&mut self, mark: &Step<G>) -> bool {
        let mut game = self.game().clone();
        let is_empty = mark.events.is_empty() && mark.chance.is_empty();
        let is_sound = is_empty && TextStats::of(&save::step_line(mark)).oddity().is_none();
        is_sound && game.go_by_earlier_rules() && self.append(mark.clone(), game).is_ok()
    }

    /// `game` is the one that the step leads to.
    fn append(&mut self, step: Step<G>, game: G) -> Result<&Step<G>, G::Refusal> {
        let (line, draws) = (save::step_line(&step), self.now.draws + step.chance.len() as u64);
        // On its own, a line lacks the list that makes it a step and a value.
        let stats = self.now.stats + TextStats::of(&line) + TextStats { steps: 1, values: 1, ..TextStats::default() };
        if let (Some(_), Some(full)) = (stats.save_excess(), G::RECORD_FULL) {
            return Err(full);
        }
        let next = Position { game: Box::new(game).into(), draws, stats, line };
        self.undone.clear();
        Ok(self.advance(step, next))
    }

    /// Takes back the last step, if there is one. Taking back a roll or a reveal marks the game as practice.
    pub fn undo(&mut self) -> bool {
        let (Some(step), Some(before)) = (self.history.steps.pop(), self.earlier.pop()) else { return false };
        self.practice |= step.tells_something();
        self.draft = None;
        self.undone.push((step, std::mem::replace(&mut self.now, before)));
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The steps that [`Record::redo`] would play, in turn.
    pub fn undone(&self) -> impl Iterator<Item = &Step<G>> {
        self.undone.iter().rev().map(|(step, _)| step)
    }

    /// Plays the last undone step again, exactly as it went.
    pub fn redo(&mut self) -> Option<&Step<G>> {
        let (step, next) = self.undone.pop()?;
        Some(self.advance(step, next))
    }

    /// The text of a save. Steps that were undone are not in it.
    pub fn to_save(&self) -> String {
        let lines = self.earlier.iter().chain([&self.now]).map(|position| position.line.as_str());
        let draft = self.draft.as_ref().map(save::draft_line::<G>);
        save::assemble::<G>(self.seed, self.practice, &self.notes, draft, lines, &self.history)
    }

    pub(crate) fn forget_last_step(&mut self) {
        let practice = self.practice;
        self.undo();
        (self.practice, self.undone) = (practice, Vec::new());
    }

    fn advance(&mut self, step: Step<G>, next: Position<G>) -> &Step<G> {
        self.draft = None;
        self.earlier.push(std::mem::replace(&mut self.now, next));
        if let Some(old) = self.earlier.len().checked_sub(RECENT).filter(|old| old % STRIDE != 0) {
            self.earlier[old].game.take();
        }
        self.history.steps.push_mut(step)
    }
}
