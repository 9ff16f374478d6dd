//! The seats during the resolution, with the score and the turn's story beside them.

use bevy::prelude::{Res, ResMut};
use egui::{Frame, Margin, ScrollArea, Ui};
use rangeband_space_alert::{Ending, Moment, Stage, View};
use rangeband_text::tr;
use rangeband_ui::theme::TEXT;
use rangeband_ui::{Panel, Text, layout, paint, space};

use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::panels::lab::Best;
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::games::space_alert::window::panels::score;
use crate::games::space_alert::window::panels::seats::Seats;
use crate::games::space_alert::window::scene::cards::{self, Face};
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::panels::TableLayout;

pub fn show_story(
    table: Res<Table>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
    best: Res<Best>,
    mut layout: ResMut<TableLayout>,
    mut panel_state: ResMut<PanelState>,
) {
    let view = table.view();
    let Some(state) = view.state().filter(|_| panel_state.boards.is_none()) else { return };
    let (title, note) = match state.ending {
        None => ("sa-score-so-far", String::new()),
        Some(Ending::Jumped) => ("sa-score", if view.aided { tr!("result-practice") } else { String::new() }),
        Some(Ending::Lost(_)) => ("sa-score", tr!("sa-lost")),
    };
    let note = state.ending.and(table.outcome()).and_then(|_| best.headline()).unwrap_or(note);
    let beside = |ui: &mut Ui, _| {
        Frame::new().inner_margin(Margin::same(6)).show(ui, |ui| {
            layout::heading(ui, Text::caption(tr!(title)), Text::note(note));
            score::show(ui, view, state, true);
        });
        show_turn(ui, view);
    };
    let boards = Seats::of(&table, &panel_state, &shown, &aid).dock(&mut layout, beside).map(|(boards, ())| boards);
    for (spot, response) in boards.iter().flat_map(|boards| &boards.slots).filter(|(_, it)| it.hovered()) {
        if let Some(Face::Up(action)) = cards::face(view, &panel_state, &shown, *spot) {
            paint::tooltip(response, &text::action(action), "");
        }
    }
    panel_state.boards = boards;
}

/// "Turn 3 · Damage".
pub fn title(Moment { turn, stage }: Moment) -> String {
    let stage = match stage {
        Stage::Appear => "sa-stage-appear",
        Stage::Crew(_) => "sa-stage-crew",
        Stage::Damage => "sa-stage-damage",
        Stage::Threat(_) => "sa-stage-threats",
        Stage::Close => return text::turn(turn),
    };
    tr!("summary", progress = text::turn(turn), next = tr!(stage))
}

/// The steps of this turn so far, with the latest in sight.
fn show_turn(ui: &mut Ui, view: &View) {
    let Some(now) = view.steps.last().map(|step| step.moment) else { return };
    Panel::well().margin(space::SNUG).fill().show(ui, |ui| {
        ui.add(Text::caption(title(now)));
        let area =
            ScrollArea::vertical().id_salt(now).auto_shrink(false).min_scrolled_height(54.0).stick_to_bottom(true);
        area.show(ui, |ui| {
            for step in view.steps.iter().filter(|step| step.moment.turn == now.turn) {
                let words = Text::note(text::Names::of(view).step(step));
                ui.add(if step.moment == now { words.colour(TEXT) } else { words });
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::{Command, Seconds};

    use super::*;
    use crate::games::space_alert::window::panels::tests::{drill, within};
    use crate::screens::tests::{harness, shows};

    #[test]
    fn the_story_has_each_step_of_this_turn_and_none_of_the_last() {
        let view =
            drill("players: 1", [Command::Wait(Seconds(608)), Command::ResolveThrough(2)]).game().view(Viewer::Public);
        let story = &harness((), |ui, ()| within(ui, [348.0, 400.0], |ui| show_turn(ui, &view)));
        for step in &view.steps {
            assert_eq!(shows(story, &rangeband_text::plain(&text::Names::of(&view).step(step))), step.moment.turn == 2);
        }
        assert!(view.steps.len() > 3 && shows(story, "Turn 2"));
    }
}
