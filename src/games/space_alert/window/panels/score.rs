//! The score, line by line (S-F10).

use egui::{Sides, Ui};
use rangeband_space_alert::{Ending, MemberId, State, View};
use rangeband_text::{Tone, tr};
use rangeband_ui::theme::{DANGER, GOOD, MUTED};
use rangeband_ui::{Chip, Text, layout, paint, space};

use crate::games::space_alert::text;
use crate::games::space_alert::window::crew_colour;

/// A lost mission has no score (S-58).
pub fn total(view: &View, state: &State) -> Option<i32> {
    (!matches!(state.ending, Some(Ending::Lost(_)))).then(|| state.tally(&view.mission).total())
}

/// Who flew, and the lines that counted, for the result.
pub fn show_final(ui: &mut Ui, view: &View) {
    let players =
        Vec::from_iter(view.planning.iter().flat_map(|planning| planning.seats()).map(|seat| MemberId(seat.0)));
    if players.iter().any(|&member| view.name(member).is_some()) {
        ui.horizontal_wrapped(|ui| {
            for member in players {
                ui.add(Chip::bright(text::Names::of(view).member(member), crew_colour(view, member)));
            }
        });
    }
    if let Some(state) = view.state().filter(|state| state.ending == Some(Ending::Jumped)) {
        show(ui, view, state, false);
    }
}

/// A line wraps for as long as its list of threats or crew is.
pub fn show(ui: &mut Ui, view: &View, state: &State, with_zeros: bool) {
    let lines = text::Names::of(view).score_lines(state);
    show_lines(ui, lines.into_iter().filter(|it| with_zeros || it.points != 0), total(view, state));
}

pub fn show_lines(ui: &mut Ui, lines: impl Iterator<Item = text::ScoreLine>, total: Option<i32>) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in lines {
            let (words, colour) = match line.points {
                0 => (line.label.clone(), MUTED),
                points => (
                    format!("{}  {}", Tone::Strong.on(&line.label), line.detail),
                    if points > 0 { GOOD } else { DANGER },
                ),
            };
            let points = text::signed(line.points);
            show_line(ui, (&line.label, Text::note(words)), (&points, Text::strong(&points).colour(colour)));
        }
        ui.add_space(2.0);
        layout::rule(ui);
        let (name, figure) = (tr!("sa-score-total"), total.map_or_else(|| tr!("sa-score-void"), text::signed));
        show_line(ui, (&name, Text::subheading(&name)), (&figure, Text::subheading(&figure)));
    });
}

fn show_line(ui: &mut Ui, (name, words): (&str, Text), (points, figure): (&str, Text)) {
    let sides = Sides::new().height(18.0).spacing(space::MEDIUM).shrink_left();
    let (words, figure) = sides.show(ui, |ui| ui.vertical(|ui| ui.add(words)).inner, |ui| ui.add(figure));
    paint::describe(ui, words.rect | figure.rect, (ui.id(), name), &tr!("sa-score-part", name = name, number = points));
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::{Fate, Lane, Mission, Mode, Threat, ThreatCard, ThreatState, Trajectory};

    use super::super::tests::{drill, within};
    use super::*;
    use crate::screens::tests::{harness, shows};

    #[test]
    fn eight_destroyed_threats_are_all_named_and_push_the_next_line_down() {
        let (mut view, cards) = (drill("players: 4", []).game().view(Viewer::Public), &ThreatCard::base_game()[10..18]);
        let threats = cards.iter().zip(1..).map(|(card, turn)| Threat { card: card.clone(), turn, lane: Lane::Red });
        view.mission = Mission::new(Mode::Mission, [Trajectory::ALL[0]; 4], threats);
        let mut state = State::new(&view.mission, &view.boards());
        state.threats.extend([ThreatState { fate: Fate::Destroyed, ..Default::default() }; 8]);
        let score = &harness((), |ui, ()| within(ui, [336.0, 400.0], |ui| show(ui, &view, &state, true)));
        let list = score.get_by_label_contains("Frigate 8, Man-of-War 8").rect();
        assert!(cards.iter().all(|card| shows(score, &card.name)) && shows(score, "Total +64"));
        assert!(list.height() > 54.0 && list.right() < 344.0, "{list:?}");
        assert!(score.get_by_label("Threats survived 0").rect().top() >= list.bottom());
    }
}
