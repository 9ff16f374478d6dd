//! The card of the model that is pointed at or picked up.

use bevy::prelude::{Local, Res, ResMut};
use egui::{Align2, Rect, Sense, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_prisoners::{MAX_DICE, Model, ModelId, Phase, Profile, Rules, TerrainKind, Trait, View};
use rangeband_text::{Tone, list, sentence_case, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, MUTED, SOFT, TEXT, WELL};
use rangeband_ui::{Icon, Panel, Text, layout, paint, space};

use super::widgets::{portrait, spoken};
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{PointedAt, Preview};
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::games::prisoners::window::{Table, colour};
use crate::table::panels::{Dock, Floating, TableLayout};

/// The room that the left roster leaves for it.
pub const HEIGHT: f32 = 346.0;
const CELL: f32 = 25.0;

/// Each statistic's name and figure.
pub fn statistics(profile: &Profile) -> [(String, String); 6] {
    let shooting = profile.ranged.as_ref().map_or_else(|| tr!("pw-none"), |weapon| weapon.skill.to_string());
    [
        ("pw-stat-move", rangeband_text::number(profile.movement)),
        ("pw-stat-combat", profile.combat.to_string()),
        ("pw-stat-shooting", shooting),
        ("pw-stat-defence", tr!("pw-or-more", roll = profile.defence)),
        ("pw-stat-protection", profile.protection.to_string()),
        ("pw-stat-command", profile.command.to_string()),
    ]
    .map(|(id, figure)| (tr!(id), figure))
}

/// One keyword a line, each with what it does.
pub fn keywords(profile: &Profile, rules: &Rules) -> impl Iterator<Item = String> {
    text::keywords(profile, rules)
        .into_iter()
        .map(|(name, text)| tr!("pw-detail", name = Tone::Strong.on(name), text = text))
}

pub fn traits(kind: &TerrainKind) -> String {
    let name = |what: &Trait| match what {
        Trait::Impassable => tr!("pw-trait-impassable"),
        Trait::Opaque => tr!("pw-trait-opaque"),
        Trait::Difficult => tr!("pw-trait-difficult"),
        Trait::Cover => tr!("pw-trait-cover"),
    };
    sentence_case(&list(kind.traits.iter().map(name)))
}

/// The terrain has its place until the prisoners are picked.
pub fn is_shown(view: &View) -> bool {
    view.phase > Phase::Terraforming
}

/// It stays on the last model that mattered, so that the corner holds still.
pub fn show_profile(
    table: Res<Table>,
    pointer: Res<PointedAt>,
    preview: Res<Preview>,
    mut layout: ResMut<TableLayout>,
    mut last: Local<Option<ModelId>>,
) {
    let view = table.view();
    *last = pointer.hovered_model().or(preview.focus).or(view.active).or(*last).or(preview.next);
    let model = last.and_then(|id| view.model(id)).or(view.models.first());
    if let Some(model) = model.filter(|_| is_shown(view)) {
        let surface = Panel::raised().accent(colour(model.side)).margin(space::SNUG);
        layout
            .show(Floating::new("profile", Dock::BottomLeft).on(surface).least(200.0), |ui| show_card(ui, view, model));
    }
}

/// How it is.
fn condition(view: &View, model: &Model) -> String {
    let id = match model.life {
        0 => "pw-flash-eliminated",
        _ if view.is_wounded(model) => "pw-profile-wounded",
        _ => "pw-profile-life",
    };
    tr!(id, life = model.life, most = model.profile.life)
}

fn show_card(ui: &mut Ui, view: &View, model: &Model) {
    let (name, profile, condition) = (text::model_name(view, model.id), &model.profile, condition(view, model));
    let rank = text::rank_name(profile.rank);
    layout::line(ui, 100.0, |ui| {
        portrait(ui, Miniature::of(model), 88.0);
        layout::column(ui, ui.available_width(), |ui| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            ui.add_space(space::TINY);
            ui.add(Text::caption(&rank).colour(GOLD));
            let title = tr!("pw-detail", name = &name, text = format!("{rank} · {condition}"));
            spoken(ui.add(Text::subheading(&name).rows(2)), &title);
            layout::line(ui, 20.0, |ui| {
                ui.spacing_mut().item_spacing.x = space::TINY;
                ui.add(Icon {
                    sign: icon::HEART,
                    size: 16.0,
                    colour: if view.is_wounded(model) { DANGER } else { TEXT },
                });
                ui.add(Text::small(&condition).colour(TEXT).rows(2));
            });
        });
    });
    let [movement, combat, _, defence, protection, _] = statistics(profile);
    show_figures(ui, [movement, combat, defence, protection]);

    ui.spacing_mut().item_spacing.y = 3.0;
    show_damage(ui, "", Text::small(tr!("pw-profile-hits")), [1, 2, 3, 4, 5]);
    show_damage(ui, icon::SWORD, Text::label(tr!("pw-stat-combat")), model.melee_damage);
    if let Some(weapon) = &profile.ranged {
        show_damage(ui, icon::CROSSHAIR, Text::label(tr!("pw-stat-shooting")), model.ranged_damage);
        let (state, ink) = if model.loaded { ("pw-flash-loaded", GOOD) } else { ("pw-status-unloaded", DANGER) };
        layout::line(ui, 18.0, |ui| {
            let shot = Text::small(tr!("pw-profile-shot", dice = weapon.skill, range = weapon.range)).colour(SOFT);
            layout::ends(ui, |ui| ui.add(shot), |ui| ui.add(Text::small(tr!(state)).colour(ink)));
        });
    }
    let command = (profile.command > 0).then(|| tr!("pw-profile-command", command = profile.command));
    for line in command.into_iter().chain(keywords(profile, &view.rules)) {
        ui.add(Text::small(line).rows(4).colour(SOFT));
    }
}

/// A row of large figures, each over its name.
fn show_figures(ui: &mut Ui, figures: [(String, String); 4]) {
    layout::line(ui, 50.0, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = (ui.available_width() - 9.0) / 4.0;
        for (name, figure) in figures {
            let (cell, response) = ui.allocate_exact_size(vec2(width, 50.0), Sense::hover());
            let (painter, at) = (ui.painter(), |down| cell.center() + vec2(0.0, down));
            painter.rect_filled(cell, 8, WELL);
            paint::text(painter, at(-8.0), Align2::CENTER_CENTER, &figure, theme::bold(21.0), TEXT);
            paint::put(
                painter,
                at(14.0),
                Align2::CENTER_CENTER,
                paint::line(painter, &name, theme::regular(12.0), MUTED, width),
            );
            spoken(response, &tr!("pw-detail", name = name, text = figure));
        }
    });
}

/// A weapon's damage for each number of hits. With no sign, it is the row of headings.
fn show_damage(ui: &mut Ui, sign: &'static str, name: Text, damage: [u8; MAX_DICE]) {
    let (is_heading, words) = (sign.is_empty(), name.words().to_owned());
    let height = if is_heading { 16.0 } else { 23.0 };
    layout::line(ui, height, |ui| {
        if !is_heading {
            ui.add(Icon { sign, size: 16.0, colour: TEXT });
        }
        let cells = |ui: &mut Ui| {
            let (row, response) = ui.allocate_exact_size(vec2((CELL + 2.0) * MAX_DICE as f32, height), Sense::hover());
            let figures = damage.map(|figure| figure.to_string());
            for (figure, index) in figures.iter().zip(0u8..) {
                let cell =
                    Rect::from_min_size(row.min + vec2(2.0 + (CELL + 2.0) * f32::from(index), 0.0), vec2(CELL, height));
                let (font, ink) = if is_heading { (theme::regular(12.0), MUTED) } else { (theme::bold(13.5), TEXT) };
                if !is_heading {
                    ui.painter().rect_filled(cell, 5, WELL);
                }
                paint::text(ui.painter(), cell.center(), Align2::CENTER_CENTER, figure, font, ink);
            }
            spoken(response, &tr!("pw-detail", name = words, text = figures.join(" · ")));
        };
        layout::ends(ui, |ui| ui.add(name), cells);
    });
}

#[cfg(test)]
mod tests {
    use rangeband_prisoners::Place;

    use super::*;
    use crate::games::prisoners::window::tests::melee_view;
    use crate::screens::tests::{harness, shows};

    #[test]
    fn a_card_gives_the_figures_and_follows_its_model() {
        let card =
            &mut harness(melee_view(), |ui, view| layout::column(ui, 244.0, |ui| show_card(ui, view, &view.models[0])));
        for line in
            ["Lantern Captain: Officer · 14 of 14 life", "Melee: 6", "Shoot: 3 · 5 · 7 · 9 · 11", "Loaded", "Slow"]
        {
            assert!(shows(card, line), "{line}");
        }
        let captain = &mut card.state_mut().models[0];
        (captain.life, captain.loaded) = (7, false);
        card.run();
        assert!(shows(card, "7 of 14 life, wounded") && shows(card, "Not loaded"));
        let captain = &mut card.state_mut().models[0];
        (captain.life, captain.place) = (0, Place::Eliminated);
        card.run();
        assert!(shows(card, "Officer · Eliminated") && !shows(card, "wounded"));
    }
}
