//! A hint: what `strong` would do in the player's place, and why.

use bevy::prelude::{Res, ResMut, Resource};
use egui_phosphor::regular as icon;
use rangeband_coach::Thought;
use rangeband_core::{Level, Plan, Seat, Viewer};

use super::{PracticeQuestion, Staged, Table};
use crate::mat::Mat;
use crate::overlay::advice::Advice;
use crate::overlay::toast::Toast;
use crate::overlay::{Button, Frame, paint};
use crate::settings::Control;
use crate::window::{Canvas, Job};
use crate::words::{Tone, say};

pub const BUTTON_WIDTH: f32 = 92.0;

#[derive(Resource)]
pub struct Hint<G: Staged>(Option<Asked<G>>);

impl<G: Staged> Default for Hint<G> {
    fn default() -> Self {
        Self(None)
    }
}

impl<G: Staged> Hint<G> {
    /// The plan of the hint that is open. It is empty until the coach has found it.
    pub fn plan(&self) -> Option<&[G::Command]> {
        self.0.as_ref().map(|asked| asked.job.latest().map_or(&[][..], |(plan, _)| plan))
    }
}

struct Asked<G: Staged> {
    seat: Seat,
    /// The game's seed and length at the time.
    at: (u64, usize),
    job: Job<(Plan<G>, Vec<(String, String)>)>,
}

impl<G: Staged> Asked<G> {
    fn of(canvas: &Canvas, table: &Table<G>, seat: Seat) -> Self {
        let (game, at) = (table.record().game(), (table.record().seed(), table.record().history().steps().len()));
        let (thought, view) = (Thought::new(game, seat, Level::Strong, at.0, at.1), game.view(Viewer::Seat(seat)));
        let job = Job::start(canvas, move |reporter| {
            let plan = thought.plan(&reporter.search());
            let lines = G::advice(&view, seat, &plan, &thought.motive(&plan));
            reporter.report((plan, lines));
        });
        Self { seat, at, job }
    }

    /// It lasts while the player follows it part by part.
    fn holds(&self, table: &Table<G>) -> bool {
        let since = table.record().history().steps().get(self.at.1..).filter(|_| table.record().seed() == self.at.0);
        table.host.seat() == Some(self.seat)
            && since.is_some_and(|steps| steps.iter().all(|step| G::keeps_hint(&step.command)))
    }
}

impl<G: Staged> Table<G> {
    /// For a set-up, the lab has Suggest in its place.
    pub(super) fn hint_seat(&self) -> Option<Seat> {
        self.decision()
            .filter(|(_, decision)| {
                self.lab_seat().is_none() && !self.is_lesson() && G::has_hint(self.view(), decision)
            })
            .map(|(seat, _)| seat)
    }
}

pub fn sketch_hint<G: Staged>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, mut hint: ResMut<Hint<G>>) {
    hint.0.take_if(|asked| !asked.holds(&table));
    let (Some(asked), Some((_, decision))) = (&mut hint.0, table.decision()) else { return };
    asked.job.listen();
    if let Some((plan, _)) = asked.job.latest() {
        G::sketch_plan(&mat.sketch(&canvas, true), table.view(), decision, plan);
    }
}

pub fn show_hint<G: Staged>(
    canvas: Res<Canvas>,
    frame: Res<Frame>,
    mut table: ResMut<Table<G>>,
    mut hint: ResMut<Hint<G>>,
    mut toast: ResMut<Toast>,
) {
    // A clock's tick leaves no decision for the rest of its frame, so the button goes by the frame's start.
    let (ui, Some(seat)) = (canvas.ui("hint"), table.host.seat().filter(|_| frame.aside > 0.0)) else { return };
    let button = Button::new(say!("hint")).icon(icon::LIGHTBULB).help(say!("hint-help")).chosen(hint.0.is_some());
    let is_pressed = button.clicked(&ui, frame.aside_row()) || canvas.asked(Control::Hint);
    if table.grants_help(PracticeQuestion::about("practice-hint"), is_pressed) {
        hint.0 = hint.0.is_none().then(|| Asked::of(&canvas, &table, seat));
    }
    let Some(asked) = &hint.0 else { return };
    let (plan, lines) = asked.job.latest().cloned().unwrap_or_default();
    let plan = G::rest_of_hint(table.view(), plan);
    let footnote = match (asked.job.latest(), lines.is_empty()) {
        (None, _) => say!("hint-thinking"),
        (_, true) => say!("hint-none"),
        _ => String::new(),
    };
    let row = Advice {
        title: &say!("hint-title"),
        lines: &lines,
        footnote: &footnote,
        buttons: 44.0,
        on_top: G::IS_DUEL && seat != Seat(0),
    }
    .show(&ui, frame.left);
    let slots = Vec::from_iter(paint::columns(row, 2, 8.0));
    let closed = Button::new(say!("hint-close")).clicked(&ui, slots[0]);
    let followed = Button::new(say!("hint-follow")).icon(icon::CHECK).enabled(!plan.is_empty()).clicked(&ui, slots[1]);
    if followed && let Err(reason) = plan.into_iter().try_for_each(|command| table.play(command)) {
        toast.say(&canvas, Tone::Danger, reason.sentence());
    }
    if closed || followed {
        hint.0 = None;
    }
}
