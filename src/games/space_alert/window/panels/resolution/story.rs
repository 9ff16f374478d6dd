//! The seats during the resolution, with the score and the log beside them.

use bevy::prelude::{Res, ResMut};
use egui::style::ScrollAnimation;
use egui::{Align, Frame, Id, Margin, ScrollArea, Ui};
use rangeband_space_alert::{Ending, Moment, Stage, View};
use rangeband_text::tr;
use rangeband_ui::theme::TEXT;
use rangeband_ui::{Panel, Text, layout, paint, scroll, space};

use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::kept::kept;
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
            score::show(ui, view, state, state.ending.is_some());
        });
        show_log(ui, view, table.revision());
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

/// Every step so far under its turn, with the latest in sight. `revision` tells one line of play from another.
fn show_log(ui: &mut Ui, view: &View, revision: u64) {
    let Some(now) = view.steps.last().map(|step| step.moment) else { return };
    let mut has_news = false;
    let log = kept(ui.ctx(), Id::new("resolution-log"), (revision, view.steps.last().cloned()), || {
        let (mut log, mut turn) = (rangeband_text::Log::default(), None);
        view.steps
            .iter()
            .for_each(|step| text::Names::of(view).log_step(&mut log, turn.replace(step.moment.turn), step));
        has_news = true;
        log
    });
    Panel::well().margin(space::SNUG).fill().show(ui, |ui| {
        layout::heading(ui, Text::caption(tr!("log-title")), Text::note(title(now)));
        ui.spacing_mut().item_spacing.y = space::TINY;
        ui.spacing_mut().scroll.floating_allocated_width = space::SMALL;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(54.0).stick_to_bottom(true).show(ui, |ui| {
            for (index, entry) in log.entries.iter().enumerate() {
                let words = match () {
                    () if entry.heading => Text::caption(&entry.text),
                    () if index + 1 == log.entries.len() => Text::note(&entry.text).colour(TEXT),
                    () => Text::note(&entry.text),
                };
                scroll::row(ui, Id::new(("resolution-log", index)), &entry.text, |ui| ui.add(words).rect);
            }
            // The scroll bar narrows the lines as it appears, so the log may grow a frame after its news.
            let (id, height) = (Id::new("resolution-log-height"), ui.min_rect().height());
            let before: f32 = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), height));
            // Whoever has scrolled back wants the news again at the next step.
            if has_news || height > before + 1.0 {
                ui.scroll_to_cursor_animation(Some(Align::BOTTOM), ScrollAnimation::none());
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
    fn the_log_has_every_step_so_far_under_its_turn() {
        let view =
            drill("players: 1", [Command::Wait(Seconds(608)), Command::ResolveThrough(2)]).game().view(Viewer::Public);
        let story = &harness((), |ui, ()| within(ui, [348.0, 880.0], |ui| show_log(ui, &view, 0)));
        for step in &view.steps {
            assert!(shows(story, &rangeband_text::plain(&text::Names::of(&view).step(step))));
        }
        assert!(view.steps.len() > 3 && shows(story, "Turn 1") && shows(story, "Turn 2"));
    }
}
