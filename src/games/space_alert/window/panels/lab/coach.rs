//! The lab's advice: one card at a time, or the whole of the best plan found.

use bevy::prelude::Resource;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Hint, Solution, View};
use rangeband_text::tr;
use rangeband_ui::theme::GOOD;
use rangeband_ui::{Button, Meter, Panel, Text, layout, space};

use super::best::{Best, puzzle};
use super::{slots, worth};
use crate::games::space_alert::text;

use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::planning::ForecastAid;

use crate::window::Job;

#[derive(Clone, Copy, Debug, PartialEq)]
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
}

/// The coach's panel.
pub struct Counsel {
    topic: Topic,
    message: CoachMessage,
    /// How far its search has come, while one runs.
    progress: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Close,
    SearchOn,
    /// The pointer is on the button that lays the cards.
    Peek,
    Lay,
}

impl Counsel {
    pub fn show(&self, ui: &mut Ui) -> Option<Reply> {
        let (title, lay) =
            if self.topic == Topic::Hint { ("hint-title", "hint-follow") } else { ("sa-lab-best", "sa-lab-lay") };
        Panel::raised().accent(GOOD).margin(space::SNUG).show(ui, |ui| {
            let close = |ui: &mut Ui| ui.add(Button::flat(icon::X, tr!("close")).height(24.0)).clicked();
            let closed = layout::line(ui, 24.0, |ui| layout::ends(ui, |ui| ui.add(Text::caption(tr!(title))), close).1);
            ui.add(Text::strong(&self.message.what).rows(3));
            if !self.message.why.is_empty() {
                ui.add(Text::note(&self.message.why));
            }
            let closed = closed.then_some(Reply::Close);
            if let Some(share) = self.progress {
                ui.add(Meter::new(share, GOOD));
                return closed;
            }
            let buttons = [
                Button::new(tr!("sa-lab-search-on")).help(tr!("sa-lab-search-on-help")),
                Button::new(tr!(lay)).icon(icon::CHECK).enabled(self.message.boards.is_some()),
            ];
            let buttons = layout::button_grid(ui, 2, buttons.map(|button| button.height(space::COMPACT_CONTROL)));
            let replies = [
                (buttons[0].clicked(), Reply::SearchOn),
                (buttons[1].clicked(), Reply::Lay),
                (buttons[1].hovered(), Reply::Peek),
            ];
            closed.or(replies.into_iter().find_map(|(is_given, reply)| is_given.then_some(reply)))
        })
    }
}

impl Coach {
    /// What it has to say in this frame, if it is open.
    pub fn counsel(
        &mut self,
        canvas: &Canvas,
        view: &View,
        is_editing: bool,
        aid: &ForecastAid,
        best: &mut Best,
    ) -> Option<Counsel> {
        if view.being_entered().is_none() || is_editing {
            self.topic = None;
        }
        let was_open = std::mem::replace(&mut self.is_open, self.topic.is_some());
        let (topic, crew) = (self.topic?, &view.being_entered()?.crew);
        best.follow(view);
        let was_away = std::mem::replace(&mut self.watched, crew.clone()) != *crew && !was_open;
        if best.start().is_none() || was_away && best.start() != Some(crew) {
            best.search(canvas, view);
        }
        let progress = best.progress();
        let message = match topic {
            Topic::Hint => {
                let plan = best.plan().filter(|_| progress.is_none());
                plan.and_then(|plan| Some(CoachMessage::of_hint(view, self.hint(canvas, view, plan)?, plan)))
            }
            Topic::Best => CoachMessage::of_best(view, aid, best),
        };
        Some(Counsel { topic, message: message.unwrap_or_else(CoachMessage::thinking), progress })
    }

    /// Takes the player's reply, and gives the boards to lay, if any.
    pub fn take(
        &mut self,
        counsel: Counsel,
        reply: Option<Reply>,
        canvas: &Canvas,
        view: &View,
        best: &mut Best,
        panel_state: &mut PanelState,
    ) -> Option<Vec<Board>> {
        match reply {
            Some(Reply::Close) => self.topic = None,
            Some(Reply::SearchOn) => best.search(canvas, view),
            _ => {}
        }
        let crew = counsel.message.boards?;
        // A whole plan would give the mission away to someone who only asked for its score.
        if counsel.topic == Topic::Hint || reply == Some(Reply::Peek) {
            panel_state.ghosts = slots(&crew).collect();
        }
        (reply == Some(Reply::Lay)).then_some(crew)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{can_press, click, harness};

    #[test]
    fn a_plan_can_be_laid_only_once_the_search_is_over() {
        let message = CoachMessage { what: "Best".into(), why: String::new(), boards: Some(Vec::new()) };
        let counsel = Counsel { topic: Topic::Best, message, progress: Some(0.5) };
        let panel = &mut harness((counsel, Vec::new()), |ui, (counsel, replies)| replies.extend(counsel.show(ui)));
        assert!(!can_press(panel, "Lay it"));
        panel.state_mut().0.progress = None;
        panel.run();
        ["Search more", "Lay it", "Close"].into_iter().for_each(|name| click(panel, name));
        let replies = &mut panel.state_mut().1;
        assert!(replies.contains(&Reply::Peek));
        replies.retain(|&reply| reply != Reply::Peek);
        assert_eq!(*replies, [Reply::SearchOn, Reply::Lay, Reply::Close]);
    }
}
