//! The threats' cards, in the order of their time tokens. Each always shows what it does, and its standing rules.

mod card;
mod face;
mod list;

use bevy::prelude::{Res, ResMut};
use egui::{Id, Stroke, StrokeKind, Ui, vec2};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::theme::{INK, LINE};
use rangeband_ui::{Text, layout, space};

pub use self::card::TimeToken;
use self::card::Typeset;
use self::face::Face;
use super::planning::ForecastAid;
use super::seats;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::kept::kept;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::table::panels::{Dock, Floating, TableLayout};

const HEIGHT: f32 = 232.0;

/// There are places for this many from the start.
const PLACES: usize = 5;
const MOST_IN_ONE_ROW: usize = 6;
const GAP: f32 = 8.0;

pub fn show_threats(
    canvas: Res<Canvas>,
    mut layout: ResMut<TableLayout>,
    panel_state: Res<PanelState>,
    table: Res<Table>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
) {
    let view = table.view();
    if view.being_entered().is_some() && panel_state.seat.is_some() && panel_state.editing {
        return;
    }
    let fates = Vec::from_iter(view.mission.numbered().map(|(id, _)| aid.fates(id)));
    let moment = (shown.landed().clone(), shown.is_start, shown.step.as_ref().map(|step| step.moment));
    let faces = kept(&canvas.ctx, Id::new("threat-faces"), (view.mission.clone(), moment, fates.clone()), || {
        Vec::from_iter(view.mission.numbered().zip(fates).map(|(threat, fates)| Face::of(view, &shown, threat, fates)))
    });
    let if_none = if view.being_planned().is_some() { "sa-threats-awaited" } else { "sa-threats-none" };
    // The seats must still have room.
    let most = (layout.right.height() - seats::least_height(shown.state.crew.len()) - space::SNUG).max(HEIGHT);
    layout.show(Floating::new("threats", Dock::TopRight).bare().most(most), |ui| show(ui, &faces, &tr!(if_none)));
}

/// The cards in rows of so many, and the height of each row.
fn arrange<'a>(ui: &Ui, faces: &'a [Face], across: usize) -> Vec<(Vec<Typeset<'a>>, f32)> {
    let width = ((ui.available_width() + GAP) / across as f32 - GAP).floor();
    let row = |faces: &'a [Face]| {
        let cards = Vec::from_iter(faces.iter().map(|face| Typeset::new(ui.painter(), face, width)));
        let height = cards.iter().map(Typeset::least_height).fold(0.0, f32::max);
        (cards, height)
    };
    faces.chunks(across).map(row).collect()
}

fn show(ui: &mut Ui, faces: &[Face], if_none: &str) {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let height = |rows: &Vec<(_, f32)>| rows.iter().map(|(_, height)| height + GAP).sum::<f32>() - GAP;
    let mut rows = arrange(ui, faces, if faces.len() > MOST_IN_ONE_ROW { 4 } else { faces.len().max(PLACES) });
    if height(&rows) > HEIGHT && faces.len() == MOST_IN_ONE_ROW {
        let stacked = arrange(ui, faces, MOST_IN_ONE_ROW / 2);
        rows = if height(&stacked) < height(&rows) { stacked } else { rows };
    }
    if height(&rows) > ui.available_height() {
        return list::show(ui, faces);
    }
    if rows.is_empty() {
        rows.push((Vec::new(), HEIGHT));
    }
    let (spare, width) = ((HEIGHT - height(&rows)).max(0.0) / rows.len() as f32, ui.available_width());
    for (cards, least) in rows {
        layout::line(ui, least + spare, |ui| {
            cards.into_iter().for_each(|card| card.show(ui, least + spare));
            for place in faces.len()..PLACES {
                let width = ((width + GAP) / PLACES as f32 - GAP).floor();
                layout::column(ui, width, |ui| show_empty_place(ui, if place == 0 { if_none } else { "" }));
            }
        });
    }
}

fn show_empty_place(ui: &mut Ui, words: &str) {
    ui.set_min_height(ui.available_height());
    let rim = Stroke::new(1.0, LINE.gamma_multiply(0.8));
    ui.painter().rect(ui.max_rect(), 10, INK.gamma_multiply(0.4), rim, StrokeKind::Inside);
    if !words.is_empty() {
        egui::Frame::new().inner_margin(space::MEDIUM).show(ui, |ui| ui.add(Text::note(words)));
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;
    use rangeband_core::{Game, Viewer};
    use rangeband_space_alert::{Command, Element, Lane, Mark, Mission, Mode, Threat, ThreatCard, Trajectory, View};
    use rangeband_text::plain;

    use super::super::tests::{drill, within};
    use super::*;
    use crate::games::space_alert::text;
    use crate::screens::tests::{harness, shows};

    fn faces(view: &View) -> Vec<Face> {
        view.mission.numbered().map(|threat| Face::of(view, &ShownMoment::of(view), threat, Vec::new())).collect()
    }

    #[test]
    fn every_card_holds_all_of_its_x_y_z_and_rules_among_five_six_or_eight() {
        let mut view = drill("players: 4", []).game().view(Viewer::Public);
        let panel =
            &mut harness(Vec::new(), |ui, faces: &mut Vec<Face>| within(ui, [896.0, 800.0], |ui| show(ui, faces, "")));
        for cards in [5, 6, 8].into_iter().flat_map(|count| ThreatCard::base_game().chunks(count)) {
            let lane = |card: &ThreatCard| if card.is_internal() { Lane::Internal } else { Lane::Red };
            let threats =
                cards.iter().zip(1..).map(|(card, turn)| Threat { card: card.clone(), turn, lane: lane(card) });
            view.mission = Mission::new(Mode::Mission, [Trajectory::ALL[6]; 4], threats);
            *panel.state_mut() = faces(&view);
            panel.run();
            for (id, threat) in view.mission.numbered() {
                let card = panel.get_by_label(&format!("Card of {}", text::Names::of(&view).threat(id))).rect();
                let effects = Mark::ALL.iter().map(|&mark| text::cards::effects(&threat.card, mark));
                for words in effects.chain([text::cards::rules(&threat.card)]).filter(|it| !it.is_empty()) {
                    let is_on_it = panel.query_all_by_label(&plain(&words)).any(|it| card.contains_rect(it.rect()));
                    assert!(is_on_it && card.right() < 910.0 && card.bottom() < 425.0, "{}: {words}", threat.card.code);
                }
            }
        }
    }

    #[test]
    fn eight_threats_keep_every_word_in_sight_over_five_boards_in_each_language() {
        let mut view = drill("players: 5", []).game().view(Viewer::Public);
        let room = 734.0 - seats::least_height(5) - space::SNUG;
        let (internal, external): (Vec<_>, Vec<_>) =
            ThreatCard::base_game().iter().cloned().partition(|card| card.is_internal());
        for language in rangeband_text::Language::ALL {
            rangeband_text::in_language(language, || {
                let panel = &mut harness(Vec::new(), |ui, faces: &mut Vec<Face>| {
                    within(ui, [896.0, room], |ui| show(ui, faces, ""))
                });
                // No soundtrack has more than three internal threats.
                for (inside, outside) in internal.chunks(3).zip(external.chunks(5).cycle()) {
                    let cards = inside
                        .iter()
                        .map(|card| (card, Lane::Internal))
                        .chain(outside.iter().map(|card| (card, Lane::Red)));
                    let threats = cards.zip(1..).map(|((card, lane), turn)| Threat { card: card.clone(), turn, lane });
                    view.mission = Mission::new(Mode::Mission, [Trajectory::ALL[6]; 4], threats);
                    *panel.state_mut() = faces(&view);
                    panel.run();
                    for face in panel.state() {
                        let card = panel.get_by_label(&tr!("sa-threat-card", name = &face.title)).rect();
                        assert!(
                            card.bottom() <= room + 8.0,
                            "{language:?} {}: {} of {room}",
                            face.card.code,
                            card.bottom()
                        );
                        for words in face.marks.iter().map(|(words, _)| words).chain([&face.rules]) {
                            assert!(
                                panel
                                    .query_all_by_label_contains(&plain(words))
                                    .any(|it| card.contains_rect(it.rect())),
                                "{words}"
                            );
                        }
                    }
                }
            });
        }
    }

    #[test]
    fn a_threat_that_is_gone_keeps_its_card_in_its_place_and_says_how_it_ended() {
        let mut record = drill("players: 1", [Command::Listen]);
        let first = faces(&record.game().view(Viewer::Public));
        let panel = &mut harness(first, |ui, faces| within(ui, [896.0, 800.0], |ui| show(ui, faces, "")));
        let place = panel.get_by_label("Card of Fighter").rect();
        for command in [Command::Wait(rangeband_space_alert::Seconds(608)), Command::ResolveThrough(13)] {
            record.play(rangeband_core::Seat(0), command).unwrap();
        }
        *panel.state_mut() = faces(&record.game().view(Viewer::Public));
        panel.run();
        assert!(panel.state()[0].is_over && shows(panel, "Survived +2") && shows(panel, "Attack 3"));
        assert_eq!(panel.get_by_label("Card of Fighter").rect(), place);
    }
}
