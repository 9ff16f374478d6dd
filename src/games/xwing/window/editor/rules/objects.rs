//! The mission's own pieces: how many there are, their figures, and whether the file places them.

use egui::{Ui, Vec2};
use rangeband_core::same_word;
use rangeband_text::name_of;
use rangeband_ui::{Picture, Text, layout, space};
use rangeband_xwing::{Mission, Pieces, ScenarioFile, ZoneFor, fields};

use super::numbers::show_amount;
use super::{change_mission, zone_form};
use crate::games::xwing::window::pictures;
use crate::table::editor::form;

const PICTURE: f32 = 34.0;

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission) -> bool {
    let (before, mut is_changed) = (file.clone(), false);
    for (nth, kind) in mission.objects.iter().enumerate() {
        show_heading(ui, pictures::named(&kind.picture, "xwing/object"), &kind.name);
        is_changed |= change_mission(file, mission, |it| form::item(ui, nth, |ui| show_object(ui, &before, it, nth)));
        is_changed |= show_fixing(ui, file, mission, &kind.id);
    }
    for (nth, token) in mission.token_ships.iter().enumerate() {
        show_heading(ui, pictures::named(&token.picture, "xwing/shuttle"), &token.name);
        is_changed |= change_mission(file, mission, |it| form::item(ui, nth, |ui| show_token(ui, &before, it, nth)));
        is_changed |= show_fixing(ui, file, mission, &token.id);
    }
    is_changed
}

fn show_heading(ui: &mut Ui, picture: &str, name: &str) {
    ui.add_space(space::TINY);
    layout::line(ui, PICTURE, |ui| {
        ui.add(Picture::new(picture, Vec2::splat(PICTURE)));
        ui.add(Text::strong(name_of(name)));
    });
}

fn show_object(ui: &mut Ui, file: &ScenarioFile, mission: &mut Mission, nth: usize) -> bool {
    let mut is_changed =
        show_amount(ui, file, mission, form::Number::of(&fields::OBJECT_COUNT), |it| Some(&mut it.objects[nth].count));
    let kind = &mut mission.objects[nth];
    is_changed |= form::number(ui, &fields::OBJECT_WIDTH, &mut kind.width);
    is_changed |= kind.length.as_mut().is_some_and(|length| form::number(ui, &fields::OBJECT_LENGTH, length));
    is_changed
        | show_amount(ui, file, mission, form::Number::of(&fields::OBJECT_SPEED), |it| {
            Some(&mut it.objects[nth].drifts.as_mut()?.speeds)
        })
}

fn show_token(ui: &mut Ui, file: &ScenarioFile, mission: &mut Mission, nth: usize) -> bool {
    let mut is_changed = show_amount(ui, file, mission, form::Number::of(&fields::TOKEN_SHIELDS), |it| {
        Some(&mut it.token_ships[nth].shields)
    });
    let token = &mut mission.token_ships[nth];
    for (field, value) in [
        (fields::TOKEN_HULL, &mut token.hull),
        (fields::TOKEN_AGILITY, &mut token.agility),
        (fields::TOKEN_ATTACK, &mut token.attack),
        (fields::TOKEN_SKILL, &mut token.skill),
        (fields::TOKEN_WIDTH, &mut token.width),
        (fields::TOKEN_LENGTH, &mut token.length),
    ] {
        is_changed |= form::number(ui, &field, value);
    }
    is_changed
}

fn show_fixing(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission, id: &str) -> bool {
    let zone = mission.zones().into_iter().find(
        |zone| matches!(&zone.holds, ZoneFor::Pieces(Pieces::Objects(it) | Pieces::TokenShip(it)) if same_word(it, id)),
    );
    zone.is_some_and(|zone| ui.push_id(id, |ui| zone_form::show_fixing(ui, file, mission, &zone)).inner)
}
