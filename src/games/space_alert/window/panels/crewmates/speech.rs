//! What a crewmate says, in the room where a person's hand would lie.

use egui::{Align, Align2, Color32, Id, Layout, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_space_alert::{MemberId, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, MUTED, OBJECTIVE, SOFT};
use rangeband_ui::{Text, paint, space};

use crate::games::space_alert::text;
use crate::games::space_alert::text::talk::{self, Topic};
use crate::games::space_alert::window::kept::kept;

/// The room at the left for each line's sign, and at the right for the count of those that do not fit.
const SIGN: f32 = 20.0;
const COUNT: f32 = 22.0;

const ROW: f32 = 16.5;
const BETWEEN: f32 = 2.0;

fn look(topic: Topic) -> (&'static str, Color32) {
    match topic {
        Topic::Request => (icon::HAND_WAVING, GOLD),
        Topic::Refusal => (icon::PROHIBIT, DANGER),
        Topic::Change => (icon::ARROW_U_UP_LEFT, OBJECTIVE),
        Topic::Assent => (icon::CHECK, GOOD),
        Topic::Promise => (icon::CHAT_CIRCLE, SOFT),
    }
}

/// As many whole sentences as fit, the most pressing first. Pointing at them shows all.
pub fn show_speech(ui: &mut Ui, view: &View, seat: Seat) {
    let (Some(planning), area) = (view.being_planned(), ui.available_rect_before_wrap()) else { return };
    let who = text::Names::of(view).member(MemberId(seat.0));
    let key = (planning.talk.speech(seat).cloned(), planning.communications_down, planning.identities.clone());
    let lines = kept(ui.ctx(), Id::new(("speech", seat)), key, || talk::lines(view, seat));
    let quiet = tr!(if planning.communications_down { "sa-crewmate-silent" } else { "sa-crewmate-idle" });
    let quiet = lines.is_empty().then_some(((icon::CHAT_CIRCLE, MUTED), &quiet, &quiet));

    let room = area.shrink2(vec2(0.0, space::TINY));
    let column = room.with_min_x(room.left() + SIGN).with_max_x(room.right() - COUNT);
    let mut column = ui.new_child(UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Min)));
    column.spacing_mut().item_spacing.y = BETWEEN;
    let (painter, rows, mut shown) = (ui.painter(), ((room.height() / ROW) as usize).max(1), 0);
    let in_full: f32 = lines.iter().map(|line| Text::note(&line.text).rows(rows).height(&column) + BETWEEN).sum();
    let is_tight = in_full - BETWEEN > room.height();
    let spoken = lines
        .iter()
        .map(|line| (look(line.topic), line.brief.as_ref().filter(|_| is_tight).unwrap_or(&line.text), &line.text));
    let (spoken, mut is_cut) = (Vec::from_iter(spoken.chain(quiet)), false);
    for &((sign, colour), words, whole) in &spoken {
        let text = Text::note(words).colour(colour).rows(rows);
        if shown > 0 && column.cursor().top() + text.height(&column) > room.bottom() {
            break;
        }
        is_cut |= words != whole || !text.fits(&column);
        let place = column.add(text).rect;
        paint::icon(painter, place.left_top() + vec2(-SIGN, ROW) / 2.0, sign, 15.0, colour);
        shown += 1;
    }
    if shown < spoken.len() {
        let count = format!("+{}", spoken.len() - shown);
        paint::text(
            painter,
            room.right_bottom() - vec2(space::TINY, 0.0),
            Align2::RIGHT_BOTTOM,
            &count,
            theme::bold(12.0),
            MUTED,
        );
    }
    let title = tr!("sa-speech-of", who = who);

    let response = paint::describe(ui, area, ("speech", seat), &title);
    // The tooltip covers the row above, so it comes only when it has more to tell.
    if is_cut || shown < spoken.len() {
        paint::tooltip(&response, &title, &Vec::from_iter(spoken.iter().map(|(.., whole)| whole.as_str())).join("\n"));
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::{
        Action, Answer, ChangeOfPlan, Command, Deed, Job, Need, PlannedJob, Reason, Request, Speech, Station,
    };

    use super::*;
    use crate::games::space_alert::window::panels::tests::{drill, within};
    use crate::screens::tests::{harness, shows};

    #[test]
    fn a_change_of_plan_names_its_job_where_there_is_room_and_the_log_names_every_job() {
        let job =
            |job, slot| PlannedJob { member: MemberId(1), job, turns: vec![slot], target: None, destroys: false, slot };
        let say = |speech| Command::Say(Box::new(speech));
        let mut record = drill("players: 2", []);
        let jobs = vec![job(Job::Computer, 1), job(Job::Refuel, 3)];
        record.play(Seat(1), say(Speech { jobs, ..Speech::default() })).unwrap();
        let change = Some(ChangeOfPlan { dropped: job(Job::Computer, 1), reason: Reason::Order });
        let speech = Speech { change, jobs: vec![job(Job::Squad, 2)], ..Speech::default() };

        let mut log = rangeband_text::Log::default();
        talk::log_speech(&mut log, &record.game().view(Viewer::Public), Seat(1), &speech);
        assert!(log.entries[0].text.contains("on turn 1. Nor will I refuel the central reactor on turn 3."));

        record.play(Seat(1), say(speech)).unwrap();
        let view = record.game().view(Viewer::Public);
        for (height, has_room) in [(160.0, true), (44.0, false)] {
            let panel = &mut harness((), |ui, ()| within(ui, [330.0, height], |ui| show_speech(ui, &view, Seat(1))));
            assert_eq!(shows(panel, "Change of plan, for my new orders."), !has_room);
            assert_eq!(shows(panel, &talk::lines(&view, Seat(1))[0].text), has_room);
        }
    }

    #[test]
    fn a_request_comes_first_and_a_promise_gives_way_when_the_row_is_low() {
        let deed = Deed { slot: 2, station: Station::BRIDGE, action: Action::C };
        let job = PlannedJob {
            member: MemberId(1),
            job: Job::Refuel,
            turns: vec![3],
            target: None,
            destroys: false,
            slot: 3,
        };
        let request = Some(Request { of: Seat(0), need: Need::Computer, deed });
        let speech = Speech { jobs: vec![job], answer: Some(Answer::TooLate), request, ..Speech::default() };
        let mut record = drill("players: 2", []);
        record.play(Seat(1), Command::Say(Box::new(speech))).unwrap();
        let view = record.game().view(Viewer::Public);
        for (height, has_room) in [(160.0, true), (56.0, false)] {
            let panel = &mut harness((), |ui, ()| within(ui, [330.0, height], |ui| show_speech(ui, &view, Seat(1))));
            assert!(shows(panel, "Captain, can you play C on the bridge on turn 2? Nobody has the computer."));
            assert_eq!(shows(panel, "I’ll refuel the central reactor on turn 3."), has_room);
        }
    }
}
