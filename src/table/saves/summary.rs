//! What an onlooker could say of a saved game, and see of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Rect, Sense, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::{Loaded, Seat, Viewer};
use rangeband_host::{is_copy_of_a_game, original_is_practice};
use rangeband_mat::{Canvas, Snapshot};
use rangeband_storage::saves::SaveFile;
use rangeband_text::{self as text, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::DANGER;

use crate::table::{GameUi, Games};
use crate::window::Job;

#[derive(Clone, Debug)]
pub struct Summary {
    /// The player's name for it, or else the scenario's.
    pub title: String,
    pub scenario: String,
    /// The round and who is due, the result, or why it cannot be read.
    pub state: String,
    pub steps: usize,
    pub is_faulty: bool,
    is_finished: bool,
    /// `None` if not even its scenario can be read.
    snapshot: Option<Arc<Snapshot>>,
}

impl Summary {
    /// A copy of a game that has become practice since opens as practice, so it is listed as that.
    pub(crate) fn of_saved<G: GameUi>(mut loaded: Loaded<G>, file: &SaveFile) -> Self {
        if file.is_copy() && original_is_practice(&loaded.record) {
            loaded.record.mark_as_practice();
        }
        Self::of(loaded)
    }

    pub(crate) fn unreadable(file: &SaveFile, cause: Option<String>) -> Self {
        Self {
            title: tr!("saves-unreadable"),
            scenario: text::shortened(&file.path.file_name().unwrap_or_default().to_string_lossy()),
            state: cause.unwrap_or_default(),
            steps: 0,
            is_faulty: true,
            is_finished: false,
            snapshot: None,
        }
    }

    pub fn of<G: GameUi>(Loaded { history, record, save_faults, .. }: Loaded<G>) -> Self {
        let (game, view) = (record.game(), history.view(Viewer::Public, usize::MAX));
        let last = record.history().steps().last().map(|step| step.seat);
        let progress = match G::HAS_RULES && record.is_practice() {
            true => tr!("progress-practice", progress = G::progress(&view)),
            false => G::progress(&view),
        };
        // Where several are due, the one that is waited for is a person.
        let is_computer = |seat: Seat| record.notes.players.get(seat.index()).is_some_and(Option::is_some);
        let due = game.due().iter().min_by_key(|&seat| (is_computer(seat), Some(seat) != last));
        let next = match (game.outcome(), due) {
            _ if !save_faults.is_empty() => tr!("summary-flawed"),
            _ if !G::HAS_RULES => tr!("free-summary"),
            (Some(outcome), _) => G::result(&view, outcome).0,
            (None, seat) => seat.map(|seat| tr!("summary-due", seat = G::seat_name(&view, seat))).unwrap_or_default(),
        };
        let progress = if G::is_casual(history.scenario()) { tr!("casual-with", words = progress) } else { progress };
        let (scenario, name) = (G::title(history.scenario()), text::shortened(&record.notes.name));
        Self {
            title: if name.is_empty() { scenario.clone() } else { name },
            scenario,
            state: text::plain(&tr!("summary", progress = progress, next = next)),
            steps: history.steps().len(),
            is_faulty: !save_faults.is_empty(),
            is_finished: game.outcome().is_some(),
            snapshot: Some(Arc::new(G::snapshot(&view))),
        }
    }

    pub fn is_readable(&self) -> bool {
        self.snapshot.is_some()
    }

    /// Adds a square picture of the position.
    pub fn show_picture(&self, ui: &mut Ui, side: f32) -> Rect {
        let square = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::hover()).0;
        let painter = ui.painter();
        match &self.snapshot {
            Some(snapshot) => snapshot.draw(painter, square),
            None => {
                paint::well(painter, square);
                paint::icon(painter, square.center(), icon::WARNING, (square.width() * 0.4).min(48.0), DANGER);
            }
        }
        square
    }
}

/// What Continue opens. A damaged autosave is not passed over, since it may be rescued.
pub fn first_unfinished(games: &Games, files: &[SaveFile]) -> Option<(SaveFile, Summary)> {
    // A game's own autosave speaks for its copies.
    let mut games =
        files.iter().filter(|file| !is_copy_of_a_game(file)).map(|file| (file.clone(), games.summary(file)));
    games.find(|(file, summary)| !summary.is_finished && (summary.is_readable() || file.is_automatic()))
}

/// Reads saves on another thread, and only those that are asked for, so that a long list costs no more than a short
/// one.
#[derive(Default)]
pub struct Summaries {
    known: BTreeMap<SaveFile, Summary>,
    wanted: Vec<SaveFile>,
    reading: Option<(Vec<SaveFile>, Job<Vec<Summary>>)>,
}

impl Summaries {
    /// `None` until it has been read.
    pub fn of(&mut self, file: &SaveFile) -> Option<&Summary> {
        let known = self.known.get(file);
        self.wanted.extend(known.is_none().then(|| file.clone()));
        known
    }

    /// Call it at the end of each frame.
    pub fn read_on(&mut self, canvas: &Canvas, games: &Games) {
        let wanted = std::mem::take(&mut self.wanted);
        let Some((files, job)) = &mut self.reading else {
            let read = |files: Vec<SaveFile>| {
                let games = games.clone();
                Job::start(canvas, move |reporter| {
                    reporter.report(files.iter().map(|file| games.summary(file)).collect())
                })
            };
            return self.reading = (!wanted.is_empty()).then(|| (wanted.clone(), read(wanted)));
        };
        job.listen();
        if job.is_done() {
            let (files, mut summaries) = (std::mem::take(files), job.latest().cloned().into_iter().flatten());
            for file in files {
                let summary = summaries.next().unwrap_or_else(|| Summary::unreadable(&file, None));
                self.note(file, summary);
            }
            self.reading = None;
            canvas.animate();
        }
    }

    /// Notes one that has been read already.
    pub fn note(&mut self, file: SaveFile, summary: Summary) {
        self.known.insert(file, summary);
    }

    /// After the file has been changed in a way that its date and size may not show.
    pub fn forget(&mut self, file: &SaveFile) {
        self.known.remove(file);
    }
}
