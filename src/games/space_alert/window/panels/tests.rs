//! Tables and gestures for the panels' tests.

use egui::{Event, Modifiers, PointerButton, Pos2, Ui, vec2};
use egui_kittest::Harness;
use rangeband_core::{Document, Record, Seat};
use rangeband_space_alert::{Command, SpaceAlert};

use crate::playable::Playable;

/// A short mission in which a Fighter comes at the bridge, and a data transfer is the next announcement.
pub fn drill(fields: &str, commands: impl IntoIterator<Item = Command>) -> Record<SpaceAlert> {
    let scenario = format!(
        r#"(game: "space-alert", name: "Drill", {fields}, trajectories: (red: 1, white: 5, blue: 2, internal: 3),
            timeline: (phase_ends: [600, 604, 608], data_transfers: [300],
                threats: [(at: 2, turn: 1, zone: white, card: "E1-07")]))"#
    );
    let mut record = SpaceAlert::start(&Document::parse("drill.ron", &scenario).unwrap(), 1).unwrap();
    commands.into_iter().for_each(|command| _ = record.play(Seat(0), command).unwrap());
    record
}

/// Room of this size, as a panel gets it in the column.
pub fn within<R>(ui: &mut Ui, [width, height]: [f32; 2], contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui(vec2(width, height), contents).inner
}

pub fn drag<State>(harness: &mut Harness<'_, State>, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
        harness.event(event);
        harness.run_steps(2);
    }
}

#[test]
fn the_tooltip_of_a_card_that_lies_low_opens_upwards_clear_of_the_prompt() {
    use egui_kittest::kittest::Queryable;
    use rangeband_ui::paint;

    for (top, opens_upwards) in [(100.0, false), (700.0, true)] {
        let card = egui::Rect::from_min_size(egui::pos2(400.0, top), vec2(44.0, 66.0));
        let window = &mut crate::screens::tests::harness((), |ui, ()| {
            paint::tooltip(&paint::describe(ui, card, "card", "Card"), "Its name", "Its text");
        });
        window.get_by_label("Card").hover();
        window.run_steps(10);
        assert_eq!(window.get_by_label("Its text").rect().bottom() < card.top(), opens_upwards);
    }
}
