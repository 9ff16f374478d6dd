//! The builder: a force that is being changed. It saves itself after every change, as a game does.

use std::path::{Path, PathBuf};

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Key, Modifiers, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Cause, Seat};
use rangeband_storage::{self as storage, KnownFile, WriteError};

use super::questions::Question;
use super::shelf::{self, Shelf};
use super::{Armoury, Muster, parts};
use crate::log::Reason;
use crate::overlay::theme::{self, DANGER, GOOD, MUTED, TEXT};
use crate::overlay::{Button, Field, paint};
use crate::screens::inner_page;
use crate::settings::Control;
use crate::window::Canvas;
use crate::words::{self, say};

const LONGEST_NAME: usize = 60;
/// The widths of the catalogue and of the summary. The roster has the rest.
const COLUMNS: [f32; 2] = [470.0, 320.0];

pub struct Builder<A: Armoury> {
    pub(super) seat: Seat,
    pub(super) force: A::Force,
    /// The member and the socket that the catalogue offers cards for. With none, it offers recruits.
    pub(super) socket: Option<(usize, usize)>,
    pub(super) search: String,
    earlier: Vec<A::Force>,
    faults: Vec<Cause>,
    /// Its file, and the name that the file was called after.
    file: Option<(KnownFile, String)>,
    /// What that file holds, until it is first written over.
    original: Option<A::Force>,
    /// Why the last change could not be saved.
    unsaved: Option<String>,
    /// Whether someone else changed its file, so that it has gone on in a new one.
    has_moved: bool,
}

impl<A: Armoury> Builder<A> {
    pub fn new(armoury: &A, seat: Seat, force: A::Force, file: Option<&Path>) -> Self {
        let open = |path: &Path| (KnownFile::as_found(path), shelf::title::<A>(&force));
        let (faults, file) = (armoury.faults(&force), file.map(open));
        let (original, search, earlier) = (file.as_ref().map(|_| force.clone()), String::new(), Vec::new());
        Self { seat, force, socket: None, search, earlier, faults, file, original, unsaved: None, has_moved: false }
    }

    pub fn judge(&mut self, armoury: &A) {
        self.faults = armoury.faults(&self.force);
    }

    pub(super) fn open_socket(&mut self, socket: Option<(usize, usize)>) {
        if std::mem::replace(&mut self.socket, socket) != socket {
            self.search.clear();
        }
    }

    fn change(&mut self, armoury: &A, force: A::Force) {
        self.open_socket(None);
        if force != self.force {
            self.earlier.push(std::mem::replace(&mut self.force, force));
            self.save(armoury);
        }
    }

    fn undo(&mut self, armoury: &A) {
        let Some(mut force) = self.earlier.pop() else { return };
        A::rename(&mut force, A::name(&self.force).to_owned());
        self.force = force;
        self.open_socket(None);
        self.save(armoury);
    }

    pub(super) fn save(&mut self, armoury: &A) {
        self.judge(armoury);
        let mut written = self.write(armoury);
        if let Err(WriteError::Taken { .. }) = written {
            (self.file, self.original, self.has_moved) = (None, None, true);
            written = self.write(armoury);
        }
        self.unsaved = written.err().map(|error| words::faults(&error.into()));
    }

    fn write(&mut self, armoury: &A) -> Result<(), WriteError> {
        let (file, _) = self.file.get_or_insert_with(|| {
            (KnownFile::new(shelf::path_for::<A>(&shelf::folder::<A>(), &self.force)), shelf::title::<A>(&self.force))
        });
        if let Some(original) = &self.original {
            shelf::keep_original(armoury, file, original).map_err(WriteError::Failed)?;
        }
        self.original = None;
        shelf::write(armoury, file, &self.force)
    }

    /// Its file, called after the name that the force has now.
    fn close(self) -> Option<PathBuf> {
        let (file, name) = self.file?;
        let better = shelf::path_for::<A>(&shelf::folder::<A>(), &self.force);
        let renamed = name != shelf::title::<A>(&self.force) && storage::rename(file.path(), &better).is_ok();
        Some(if renamed { better } else { file.path().to_owned() })
    }

    /// The points, what is wrong, and the choices for the whole force.
    fn show_summary(&mut self, ui: &mut Ui, panel: Rect, armoury: &A) -> Option<A::Force> {
        let mut room = paint::titled_panel(ui.painter(), panel, &say!("muster-summary"), "").shrink2(vec2(4.0, 0.0));
        let (points, limit, painter) = (armoury.points(&self.force), armoury.limit(), ui.painter());
        let (head, ink) = (paint::cut_top(&mut room, 50.0, 4.0), if points > limit { DANGER } else { TEXT });
        let figure =
            paint::text(painter, head.left_center(), Align2::LEFT_CENTER, &points.to_string(), theme::bold(44.0), ink);
        let of = say!("muster-of-limit", limit = limit);
        paint::text_within(painter, figure.right_center() + vec2(8.0, 9.0), 180.0, &of, theme::regular(16.0), MUTED);
        paint::describe(ui, head, "muster-points", &format!("{points} {of}"));
        let bar = paint::cut_top(&mut room, 10.0, 16.0);
        paint::progress_bar(painter, bar, f64::from(points) / f64::from(limit));
        if points > limit {
            painter.rect_filled(bar, 4, DANGER);
        }

        let mut taken = None;
        for (button, force) in A::options(&self.force).into_iter().rev() {
            let slot = room.with_min_y(room.bottom() - 48.0);
            room.max.y -= 54.0;
            taken = button.chosen(force == self.force).clicked(ui, slot).then_some(force).or(taken);
        }
        parts::scrolling(ui, room, "summary", |ui| {
            if self.faults.is_empty() {
                parts::note(ui, &A::say("legal"), GOOD);
            }
            self.faults.iter().for_each(|cause| parts::note(ui, &words::cause(cause), DANGER));
            if let Some(cause) = &self.unsaved {
                parts::note(ui, &say!("muster-unsaved", cause = cause), DANGER);
            }
            if self.has_moved {
                parts::note(ui, &say!("muster-moved"), TEXT);
            }
            ui.add_space(8.0);
            parts::note(ui, &armoury.footnote(), MUTED);
        });
        taken
    }
}

impl<A: Armoury> Muster<A> {
    /// Goes back to the new-game screen with the force chosen. One that was never changed is kept only if `wanted`.
    pub(super) fn leave_builder(&mut self, wanted: bool) {
        let Some(builder) = &mut self.builder else { return };
        if builder.unsaved.is_some() || wanted && builder.file.is_none() {
            builder.save(&self.shelf.armoury);
        }
        if let Some(cause) = builder.unsaved.clone() {
            return self.questions.push(Question::Abandon(cause));
        }
        let (seat, before) =
            (builder.seat, builder.file.as_ref().map(|(file, _)| shelf::Key::File(file.path().into())));
        if let Some(key) = self.builder.take().and_then(Builder::close).map(shelf::Key::File) {
            // The other side may have chosen it too, under its old name.
            self.chosen.iter_mut().filter(|chosen| **chosen == before).for_each(|chosen| *chosen = Some(key.clone()));
            self.choose(seat, key);
        }
        self.shelf = Shelf::read();
    }
}

pub fn show_builder<A: Armoury>(canvas: Res<Canvas>, mut muster: ResMut<Muster<A>>) {
    let Muster { builder: Some(builder), shelf: Shelf { armoury, .. }, questions, .. } = &mut *muster else { return };
    if builder.socket.is_some() && canvas.pressed(Modifiers::NONE, Key::Escape) {
        builder.open_socket(None);
    }
    let mut ui = canvas.ui("builder");
    let title = say!(&format!("{}-builder", A::WORDS), side = A::side(builder.seat).0);
    let subtitle = say!("muster-builder-help", folder = shelf::folder::<A>().display().to_string());
    let (room, leaving) = inner_page(&canvas, &ui, &title, &subtitle);
    let (catalogue, rest) = room.split_left_right_at_x(room.left() + COLUMNS[0]);
    let (roster, mut summary) = rest.split_left_right_at_x(rest.right() - COLUMNS[1]);

    // The gold button comes before the fields, so that the Enter that ends typing does not press it.
    let reason = |cause: &Cause| Reason { title: A::say("cannot-play"), text: words::cause(cause), rule: "" };
    let done = Button::primary(A::say("use")).icon(icon::CHECK).barred(builder.faults.first().map(reason));
    let done = done.clicked(&ui, summary.with_min_y(summary.bottom() - 56.0));
    summary.max.y -= 64.0;
    let slots = Vec::from_iter(paint::columns(summary.with_min_y(summary.bottom() - 42.0), 2, 8.0));
    summary.max.y -= 54.0;
    let undo = Button::new(say!("undo")).icon(icon::ARROW_COUNTER_CLOCKWISE).enabled(!builder.earlier.is_empty());
    if undo.repeats(true).clicked(&ui, slots[0]) || canvas.asked(Control::Undo) {
        builder.undo(armoury);
    }
    if Button::new(say!("muster-export")).icon(icon::EXPORT).clicked(&ui, slots[1]) {
        questions.push(Question::export::<A>(builder.force.clone()));
    }

    let roster = roster.shrink2(vec2(14.0, 0.0));
    let mut inner = paint::titled_panel(ui.painter(), roster, &A::say("roster"), &A::say("roster-note"));
    let mut name = A::name(&builder.force).to_owned();
    let slot = paint::cut_top(&mut inner, 40.0, 10.0);
    if (Field { label: &A::say("name"), text: &mut name, longest: LONGEST_NAME }).show(&mut ui, slot).changed() {
        A::rename(&mut builder.force, name);
        builder.save(armoury);
    }
    let members = armoury.members(&builder.force, builder.seat);
    let changes = [
        builder.show_catalogue(&mut ui, catalogue, armoury, &members),
        builder.show_roster(&mut ui, inner, &members),
        builder.show_summary(&mut ui, summary, armoury),
    ];
    if let Some(force) = changes.into_iter().flatten().next() {
        builder.change(armoury, force);
        canvas.animate();
    }
    if leaving || done {
        muster.leave_builder(done);
        canvas.animate();
    }
}
