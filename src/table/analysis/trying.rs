//! Trying moves in Analyse, and going from there back to Edit.

use bevy::prelude::*;
use rangeband_coach::Estimate;
use rangeband_core::{Faults, Record, Seat};
use rangeband_host::Host;
use rangeband_mat::Canvas;
use rangeband_storage::settings;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::Button;

use super::coach::Coach;
use super::lines::Lines;
use super::{AnalysisUi, kept_lines};
use crate::scenarios::OwnFolder;
use crate::table::editor::{self, Editor, Mode};
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;
use crate::table::{GameStart, GameUi, Table};
use crate::window::Job;

#[derive(Resource)]
pub struct Tried<G: AnalysisUi> {
    /// Each with its position, and that on the board last. They are here too in case they cannot be written.
    trees: Vec<(G::File, Lines<G>)>,
    /// How many moves the last tree had when it was written, and how many of them had a chance.
    written: (usize, usize),
    has_warned: bool,
    /// The table's, when its game was last looked for in the tree.
    revision: Option<u64>,
    /// The move whose chance is being worked out.
    judging: Option<(usize, Job<Estimate>)>,
    /// The moves whose games could not be played.
    unjudged: Vec<usize>,
}

impl<G: AnalysisUi> Default for Tried<G> {
    fn default() -> Self {
        Self {
            trees: Vec::new(),
            written: (0, 0),
            has_warned: false,
            revision: None,
            judging: None,
            unjudged: Vec::new(),
        }
    }
}

impl<G: AnalysisUi> Tried<G> {
    pub fn lines(&self) -> Option<&Lines<G>> {
        self.trees.last().map(|tree| &tree.1)
    }

    pub fn stop(&mut self) {
        *self = Self { trees: std::mem::take(&mut self.trees), ..default() };
    }

    pub fn reword(&mut self) {
        self.trees.iter_mut().for_each(|tree| tree.1.reword());
    }

    /// The start of this position's lines, which become the current ones.
    fn take_up(&mut self, mut position: G::File, record: &Record<G>) -> Record<G> {
        // Another name makes no other position.
        G::name(&mut position).clear();
        let known = self.trees.iter().position(|tree| tree.0 == position).map(|at| self.trees.remove(at).1);
        let lines = known.or_else(|| kept_lines::read(&OwnFolder::usual(), &position, record));
        let lines = lines.unwrap_or_else(|| Lines::new(record.branch(0, rand::random())));
        self.trees.retain(|tree| !tree.1.moves.is_empty());
        self.trees.drain(..self.trees.len().saturating_sub(kept_lines::POSITIONS - 1));
        self.written = progress(&lines);
        self.trees.push_mut((position, lines)).1.record_at(None)
    }

    /// Writes the lines once they have a new move, or all their chances.
    fn keep(&mut self) -> Result<(), Faults> {
        let Some((position, lines)) = self.trees.last() else { return Ok(()) };
        let now = progress(lines);
        if now.0 == self.written.0 && (now == self.written || self.judging.is_some()) {
            return Ok(());
        }
        self.written = now;
        kept_lines::write(&OwnFolder::usual(), position, lines)
    }

    /// One move at a time, and the latest of the line on the board first.
    fn judge(&mut self, canvas: &Canvas) {
        let Some((_, lines)) = self.trees.last_mut() else { return };
        if let Some((place, job)) = &mut self.judging {
            job.listen();
            if !job.is_done() {
                return;
            }
            lines.moves[*place].estimate = job.latest().copied();
            self.unjudged.extend(job.latest().is_none().then_some(*place));
        }
        let mut places = lines.line_to(lines.current).chain((0..lines.moves.len()).rev());
        let next = places.find(|place| lines.moves[*place].estimate.is_none() && !self.unjudged.contains(place));
        self.judging = next.map(|place| {
            let (question, command) = (lines.moves[place].question.clone(), lines.moves[place].command.clone());
            let job = Job::start(canvas, move |reporter| {
                question.judge(&command, &reporter.workers()).into_iter().for_each(|it| reporter.report(it));
            });
            (place, job)
        });
    }
}

fn progress<G: AnalysisUi>(lines: &Lines<G>) -> (usize, usize) {
    (lines.moves.len(), lines.moves.iter().filter(|it| it.estimate.is_some()).count())
}

impl<G: GameUi> Table<G> {
    /// Puts another line on the board, with its obvious answers already played.
    pub(super) fn show_line(&mut self, record: Record<G>) {
        let seat = self.host.seat().filter(|_| record.history().steps().is_empty());
        self.host = Host::new(record).open_handed();
        self.host.set_autoplay(settings::in_force().obvious_answers);
        seat.into_iter().for_each(|seat| self.host.take_seat(seat));
        self.follow_host();
        self.show_latest();
    }
}

/// Goes from Edit to Analyse.
pub fn analyse<G: AnalysisUi>(world: &mut World) {
    analyse_with::<G>(world, None);
}

fn analyse_with<G: AnalysisUi>(world: &mut World, first_move: Option<(Seat, G::Command)>) {
    let Some(position) = world.resource::<Editor<G>>().record().cloned() else { return };
    let (side, file) = (world.resource::<Coach<G>>().side, world.resource::<Editor<G>>().file().clone());
    let mut host = Host::new(world.resource_mut::<Tried<G>>().take_up(file, &position)).open_handed();
    side.into_iter().for_each(|seat| host.take_seat(seat));
    let mut table = Table::new(host);
    if let Some((seat, command)) = first_move {
        // It is refused only if the same click has changed the position, by leaving a field.
        _ = table.play_for(seat, command);
    }
    GameStart::of_table(table).under_editor::<G>(Mode::Analyse).apply(world);
}

/// The position on the board in Analyse, under the editor's name. `None` at the start, which is the editor's own.
pub fn position_reached<G: AnalysisUi>(world: &World) -> Option<G::File> {
    let table = world.get_resource::<Table<G>>().filter(|table| table.is_analysing() && table.host.steps() > 0)?;
    let mut file = G::position_of(table.host.open_record()?, table.host.steps(), None);
    *G::name(&mut file) = world.resource::<Editor<G>>().name();
    Some(file)
}

pub fn edit_here<G: AnalysisUi>(world: &mut World) {
    if let Some(position) = position_reached::<G>(world) {
        world.resource_mut::<Editor<G>>().change(|file| *file = position);
    }
    editor::edit::<G>(world);
}

pub fn follow_moves<G: AnalysisUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    mut tried: ResMut<Tried<G>>,
    mut editor: ResMut<Editor<G>>,
    mut toast: ResMut<Toast>,
) {
    if tried.revision.replace(table.revision()) != Some(table.revision())
        && let Some(((_, lines), record)) = tried.trees.last_mut().zip(table.host.open_record())
    {
        lines.follow(record);
        if lines.current.is_some() {
            editor.keep_board();
        }
    }
    tried.judge(&canvas);
    if let Err(faults) = tried.keep()
        && !std::mem::replace(&mut tried.has_warned, true)
    {
        toast.show(&canvas, Tone::Danger, tr!("lines-not-kept", cause = text::faults(&faults)));
    }
}

pub fn offer_move<G: AnalysisUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    coach: Res<Coach<G>>,
    mut table: ResMut<Table<G>>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
) {
    let Some(work) = coach.work.as_ref().filter(|_| !table.is_playing_back()) else { return };
    let choice = work.analysis().map(|analysis| (analysis.seat, analysis.choices[work.chosen()].command.clone()));
    let button = Button::new(tr!("coach-try", rank = work.chosen() + 1)).help(tr!("coach-try-help"));
    let is_pressed = layout.lesser(button.enabled(choice.is_some()));
    match choice.filter(|_| is_pressed) {
        None => {}
        Some((_, command)) if table.is_analysing() => _ = table.attempt(&canvas, &mut toast, command),
        choice => commands.queue(|world: &mut World| analyse_with::<G>(world, choice)),
    }
}
