//! The lab's advice: one card at a time, or the whole of the best plan found.

use bevy::prelude::{Res, ResMut, Resource};
use egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Command, Hint, Solution, TableGame, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOOD, MUTED, TEXT};
use rangeband_ui::{Button, paint};

use super::best::{Best, puzzle};
use super::{slots, worth};
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;
use crate::window::Job;

const HEIGHT: f32 = 204.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Hint,
    Best,
}

/// The boards that a hint starts from, and the plan that it leads to.
type Question = (Vec<Board>, Solution);

#[derive(Resource, Default)]
pub struct Coach {
    pub topic: Option<Topic>,
    is_open: bool,
    /// The boards when the coach last looked. If they change while it is shut, it looks for a plan nearer to them.
    watched: Vec<Board>,
    hint: Option<(Question, Job<Option<Hint>>)>,
}

impl Coach {
    /// `None` while it is being worked out.
    fn hint(&mut self, canvas: &Canvas, view: &View, best: &Solution) -> Option<Option<Hint>> {
        let question = (view.boards(), best.clone());
        self.hint.take_if(|(asked, _)| *asked != question);
        let (_, job) = self.hint.get_or_insert_with(|| {
            let (puzzle, best) = (puzzle(view), best.clone());
            (question, Job::start(canvas, move |reporter| reporter.report(puzzle.hint(&best))))
        });
        job.listen();
        job.latest().cloned()
    }
}

/// What the panel says, and the boards that its button would lay.
struct CoachMessage {
    what: String,
    why: String,
    boards: Option<Vec<Board>>,
}

impl CoachMessage {
    fn thinking() -> Self {
        Self { what: tr!("hint-thinking"), why: String::new(), boards: None }
    }

    fn of_hint(view: &View, hint: Option<Hint>, best: &Solution) -> Self {
        let Some(hint) = hint else {
            return Self { what: tr!("sa-lab-no-hint"), why: tr!("sa-lab-no-hint-why"), boards: None };
        };
        let ((what, why), mut boards) = (text::advice::solver_hint(text::Names::of(view), &hint), view.boards());
        boards[hint.spot.member.index()].set(hint.spot.slot, hint.action, false);
        // The way to a plan can lead downhill first, so the player should know how long it is.
        let left = slots(&boards).zip(slots(&best.boards)).filter(|(laid, wanted)| laid != wanted).count();
        let left = if best.beats(&Solution { boards: Vec::new(), odds: hint.after }) { left } else { 0 };
        Self {
            what,
            why: tr!("sa-lab-hint-why", why = why, left = left, worth = worth(&best.odds)),
            boards: Some(boards),
        }
    }

    fn of_best(view: &View, aid: &ForecastAid, best: &Best) -> Option<Self> {
        let is_searching = best.progress().is_some();
        let boards = Some(best.plan()?.boards.clone()).filter(|boards| !is_searching && *boards != view.boards());
        let why = match (&boards, aid.odds()) {
            _ if is_searching => tr!("sa-lab-searching"),
            (None, _) => tr!("sa-lab-best-laid"),
            (_, Some(odds)) => tr!("sa-lab-best-why", yours = worth(odds)),
            (_, None) => String::new(),
        };
        Some(Self { what: best.headline()?, why, boards })
    }

    fn show(&self, ui: &Ui, room: Rect) {
        let (at, width) = (room.min + vec2(4.0, 0.0), room.width() - 8.0);
        let what = paint::block(ui.painter(), at, width, &self.what, theme::bold(15.5), TEXT);
        let why = paint::block(
            ui.painter(),
            what.left_bottom() + vec2(0.0, 3.0),
            width,
            &self.why,
            theme::regular(13.0),
            MUTED,
        );
        paint::describe(ui, what, "counsel-what", &self.what);
        paint::describe(ui, why, "counsel-why", &self.why);
    }
}

pub fn show_coach(
    canvas: Res<Canvas>,
    aid: Res<ForecastAid>,
    mut layout: ResMut<TableLayout>,
    mut panel_state: ResMut<PanelState>,
    mut toast: ResMut<Toast>,
    mut table: ResMut<Table>,
    mut coach: ResMut<Coach>,
    mut best: ResMut<Best>,
) {
    let view = table.view();
    if view.being_entered().is_none() || panel_state.editing {
        coach.topic = None;
    }
    let is_open = coach.topic.is_some();
    let was_open = std::mem::replace(&mut coach.is_open, is_open);
    let (Some(topic), Some(game)) = (coach.topic, view.being_entered().cloned()) else { return };
    best.follow(view);
    let was_away = std::mem::replace(&mut coach.watched, game.crew.clone()) != game.crew && !was_open;
    if best.start().is_none() || was_away && best.start() != Some(&game.crew) {
        best.search(&canvas, view);
    }
    let progress = best.progress();
    let (counsel, title, lay) = match topic {
        Topic::Hint => {
            let plan = best.plan().filter(|_| progress.is_none());
            let counsel =
                plan.and_then(|plan| Some(CoachMessage::of_hint(view, coach.hint(&canvas, view, plan)?, plan)));
            (counsel, "hint-title", "hint-follow")
        }
        Topic::Best => (CoachMessage::of_best(view, &aid, &best), "sa-lab-best", "sa-lab-lay"),
    };
    let counsel = counsel.unwrap_or_else(CoachMessage::thinking);

    let (ui, panel) = (canvas.ui("coach"), layout.take_left_foot(HEIGHT));
    let room = paint::titled_panel(ui.painter(), panel, &tr!(title), "");
    ui.painter().rect_stroke(panel, 14, Stroke::new(1.5, GOOD), StrokeKind::Inside);
    counsel.show(&ui, room);
    let corner = Rect::from_min_size(panel.right_top() + vec2(-38.0, 8.0), vec2(30.0, 28.0));
    if Button::icon_only(icon::X, tr!("close")).clicked(&ui, corner) {
        coach.topic = None;
    }
    let row = room.with_min_y(room.bottom() - 36.0);
    if let Some(share) = progress {
        return paint::progress_bar(ui.painter(), row.shrink2(vec2(4.0, 14.0)), share);
    }
    let buttons = Vec::from_iter(paint::columns(row, 2, 8.0));
    if Button::new(tr!("sa-lab-search-on")).help(tr!("sa-lab-search-on-help")).clicked(&ui, buttons[0]) {
        best.search(&canvas, view);
    }
    let press = Button::new(tr!(lay)).icon(icon::CHECK).enabled(counsel.boards.is_some()).show(&ui, buttons[1]);
    let Some(crew) = counsel.boards else { return };
    // A whole plan would give the mission away to someone who only asked for its score.
    if topic == Topic::Hint || press.hovered {
        panel_state.ghosts = slots(&crew).collect();
    }
    if press.clicked {
        table.attempt(&canvas, &mut toast, Command::Enter(Box::new(TableGame { crew, ..game })));
    }
}
