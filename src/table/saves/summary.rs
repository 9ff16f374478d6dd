//! What an onlooker could say of a saved game, and see of it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::SystemTime;

use bevy_egui::egui::{Painter, Rect};
use egui_phosphor::regular as icon;
use rangeband_core::{Faults, Loaded, Viewer};

use super::files::{SaveFile, list, load};
use super::{home, last_played, originals};
use crate::games::with_game;
use crate::mat::Snapshot;
use crate::overlay::paint;
use crate::overlay::theme::DANGER;
use crate::table::Staged;
use crate::window::{Canvas, Job};
use crate::words::{self, say};

#[derive(Clone, Debug)]
pub struct Summary {
    /// The player's name for it, or else the scenario's.
    pub title: String,
    pub scenario: String,
    /// The round and who is due, the result, or why it cannot be read.
    pub state: String,
    pub steps: usize,
    pub is_flawed: bool,
    is_finished: bool,
    /// `None` if not even its scenario can be read.
    snapshot: Option<Arc<Snapshot>>,
}

impl Summary {
    fn of_file(file: &SaveFile) -> Self {
        let read = || -> Result<Self, Faults> {
            let source = load(&file.path)?;
            with_game!(&source.game, G => source.replay::<G>().map(|loaded| Self::of_saved(loaded, file)))
                .map_err(|cause| source.fault(cause))?
        };
        read().unwrap_or_else(|faults| Self::unreadable(file, faults.0.first().map(|fault| words::cause(&fault.cause))))
    }

    /// A copy of a game that has become practice since opens as practice, so it is listed as that.
    fn of_saved<G: Staged>(mut loaded: Loaded<G>, file: &SaveFile) -> Self {
        if file.is_copy() && originals::of(&loaded.record).iter().any(|(_, game)| game.is_practice()) {
            loaded.record.mark_as_practice();
        }
        Self::of(loaded)
    }

    fn unreadable(file: &SaveFile, cause: Option<String>) -> Self {
        Self {
            title: say!("saves-unreadable"),
            scenario: words::shortened(&file.path.file_name().unwrap_or_default().to_string_lossy()),
            state: cause.unwrap_or_default(),
            steps: 0,
            is_flawed: true,
            is_finished: false,
            snapshot: None,
        }
    }

    pub(super) fn of<G: Staged>(Loaded { history, record, flaws }: Loaded<G>) -> Self {
        let (game, view) = (record.game(), history.view(Viewer::Public, usize::MAX));
        let last = record.history().steps().last().map(|step| step.seat);
        let progress = match G::HAS_RULES && record.is_practice() {
            true => say!("progress-practice", progress = G::progress(&view)),
            false => G::progress(&view),
        };
        let next = match (game.outcome(), last.filter(|&seat| game.due().contains(seat)).or(game.due().first())) {
            _ if !flaws.is_empty() => say!("summary-flawed"),
            _ if !G::HAS_RULES => say!("free-summary"),
            (Some(outcome), _) => G::result(&view, outcome).0,
            (None, seat) => seat.map(|seat| say!("summary-due", seat = G::seat_name(&view, seat))).unwrap_or_default(),
        };
        let (scenario, name) = (G::title(history.scenario()), words::shortened(&record.notes.name));
        Self {
            title: if name.is_empty() { scenario.clone() } else { name },
            scenario,
            state: words::plain(&say!("summary", progress = progress, next = next)),
            steps: history.steps().len(),
            is_flawed: !flaws.is_empty(),
            is_finished: game.outcome().is_some(),
            snapshot: Some(Arc::new(G::snapshot(&view))),
        }
    }

    pub fn is_readable(&self) -> bool {
        self.snapshot.is_some()
    }

    pub fn draw(&self, painter: &Painter, square: Rect) {
        match &self.snapshot {
            Some(snapshot) => snapshot.draw(painter, square),
            None => {
                paint::well(painter, square);
                paint::icon(painter, square.center(), icon::WARNING, (square.width() * 0.4).min(48.0), DANGER);
            }
        }
    }
}

/// The saves in the order that they were last played. The dates count only for those that were not played here.
pub fn games_to_continue() -> Vec<SaveFile> {
    let (mut games, now) =
        (Vec::from_iter(last_played::files(&home()).into_iter().filter_map(SaveFile::at)), SystemTime::now());
    let mut others = Vec::from_iter(list().into_iter().filter(|file| !games.contains(file)));
    others.sort_by_key(|file| file.written > now);
    games.append(&mut others);
    games
}

/// What Continue opens. A damaged autosave is not passed over, since it may be rescued.
pub fn first_unfinished(games: &[SaveFile]) -> Option<(SaveFile, Summary)> {
    // A game's own autosave speaks for its copies.
    let has_original = |seed| originals::with_seed(seed).next().is_some();
    let is_copy = |file: &SaveFile| file.is_copy() && originals::seed_of(&file.path).is_some_and(has_original);
    let mut games = games.iter().filter(|file| !is_copy(file)).map(|file| (file.clone(), Summary::of_file(file)));
    games.find(|(file, summary)| !summary.is_finished && (summary.is_readable() || file.is_automatic()))
}

/// Reads saves on another thread, and only those that are asked for, so that a long list costs no more than a short one.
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
    pub fn read_on(&mut self, canvas: &Canvas) {
        let wanted = std::mem::take(&mut self.wanted);
        let Some((files, job)) = &mut self.reading else {
            let read = |files: Vec<SaveFile>| {
                Job::start(canvas, move |reporter| reporter.report(files.iter().map(Summary::of_file).collect()))
            };
            return self.reading = (!wanted.is_empty()).then(|| (wanted.clone(), read(wanted)));
        };
        job.listen();
        if job.is_done() {
            let mut summaries = job.latest().into_iter().flatten().cloned();
            for file in files.drain(..) {
                let summary = summaries.next().unwrap_or_else(|| Summary::unreadable(&file, None));
                self.known.insert(file, summary);
            }
            self.reading = None;
            canvas.animate();
        }
    }

    /// After the file has been changed in a way that its date and size may not show.
    pub fn forget(&mut self, file: &SaveFile) {
        self.known.remove(file);
    }
}
