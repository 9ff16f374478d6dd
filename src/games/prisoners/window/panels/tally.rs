//! Conquest points, by their four sources.

use egui::{Align, Layout, Ui, vec2};
use rangeband_prisoners::{Phase, Side, View};
use rangeband_text::tr;
use rangeband_ui::theme::{MUTED, TEXT};
use rangeband_ui::{Panel, Text, layout, space};

use super::widgets::spoken;
use crate::games::prisoners::text;
use crate::games::prisoners::window::colour;

const ROW: f32 = 20.0;
const COLUMN: f32 = 52.0;

/// Each source's name, with what one of them is worth, and the side's points from it.
fn lines(view: &View, side: Side) -> [(String, String); 4] {
    let (score, rules) = (view.score(side), &view.rules);
    let survivors = match view.survivors_now(side) {
        points @ 1.. if view.phase != Phase::Over => tr!("pw-tally-pending", points = points),
        _ => score.survivors.to_string(),
    };
    [
        (tr!("pw-tally-freed", each = rules.freed_points), score.freed.to_string()),
        (tr!("pw-tally-troopers", each = rules.trooper_points), score.troopers.to_string()),
        (tr!("pw-tally-independents", each = rules.independent_points), score.independents.to_string()),
        (tr!("pw-tally-survivors", each = rules.survivor_points), survivors),
    ]
}

pub fn in_words(view: &View, side: Side) -> String {
    lines(view, side).map(|(name, points)| tr!("pw-detail", name = name, text = points)).join("\n")
}

/// A name, and a cell for each side.
fn show_row(ui: &mut Ui, name: Text, cell: impl Fn(&mut Ui, Side)) {
    let cells = |ui: &mut Ui| {
        for side in Side::BOTH.into_iter().rev() {
            ui.allocate_ui_with_layout(vec2(COLUMN, ROW), Layout::top_down(Align::Center), |ui| {
                ui.set_width(COLUMN);
                cell(ui, side);
            });
        }
    };
    layout::line(ui, ROW, |ui| layout::ends(ui, |ui| ui.add(name), cells));
}

pub fn show(ui: &mut Ui, view: &View) {
    let figure = |ui: &mut Ui, side, source: &str, points: &str, text: Text| {
        spoken(ui.add(text), &tr!("pw-tally-line", side = text::side_name(side), source = source, points = points));
    };
    Panel::well().margin(space::SNUG).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        show_row(ui, Text::caption(tr!("pw-tally-title")), |ui, side| {
            ui.add(Text::label(text::side_name(side)).colour(colour(side)));
        });
        let lines = Side::BOTH.map(|side| lines(view, side));
        for (index, (source, _)) in lines[0].iter().enumerate() {
            show_row(ui, Text::note(source).rows(1).colour(TEXT), |ui, side| {
                let points = &lines[side.index()][index].1;
                figure(ui, side, source, points, Text::label(points).colour(if points == "0" { MUTED } else { TEXT }));
            });
        }
        layout::rule(ui);
        show_row(ui, Text::strong(tr!("pw-tally-total")), |ui, side| {
            let points = view.score(side).total().to_string();
            figure(ui, side, &tr!("pw-tally-total"), &points, Text::strong(&points).colour(colour(side)));
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::prisoners::window::tests::melee_view;
    use crate::screens::tests::{harness, shows};

    #[test]
    fn each_source_and_the_total_are_given_for_both_sides() {
        let mut view = melee_view();
        (view.companies[0].score.freed, view.companies[0].score.troopers, view.companies[1].score.independents) =
            (3, 1, 2);
        let tally = harness((), |ui, ()| show(ui, &view));
        for line in ["South, Prisoners freed, 3 each: 3", "South, Total: 4", "North, Total: 2"] {
            assert!(shows(&tally, line), "{line}");
        }
    }
}
