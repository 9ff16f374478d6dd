//! The card of the model that is pointed at or picked up.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Rect, Ui, vec2};
use rangeband_mat::Canvas;
use rangeband_prisoners::{Model, Profile, Rules, TerrainKind, Trait, View};
use rangeband_text::{Tone, list, sentence_case, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, MUTED, TEXT};

use crate::games::prisoners::text;
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{PointedAt, Preview};
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::table::panels::TableLayout;

/// The model whose card takes the place of the score.
pub fn shown(pointer: &PointedAt, preview: &Preview) -> Option<rangeband_prisoners::ModelId> {
    pointer.hovered_model().or(preview.focus).filter(|_| preview.fight.is_none())
}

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

fn details(model: &Model, rules: &Rules) -> String {
    let table = |damage: &[u8]| Tone::Strong.on(Vec::from_iter(damage.iter().map(u8::to_string)).join(" · "));
    let ranged = model.profile.ranged.as_ref().map(|weapon| {
        let id = if model.loaded { "pw-profile-ranged" } else { "pw-profile-unloaded" };
        tr!(id, range = weapon.range, damage = table(&model.ranged_damage))
    });
    let melee = tr!("pw-profile-melee", damage = table(&model.melee_damage));
    Vec::from_iter([melee].into_iter().chain(ranged).chain(keywords(&model.profile, rules))).join("\n")
}

pub fn show_profile(
    canvas: Res<Canvas>,
    table: Res<Table>,
    pointer: Res<PointedAt>,
    preview: Res<Preview>,
    mut layout: ResMut<TableLayout>,
) {
    let (ui, view) = (canvas.ui("profile"), table.view());
    let Some(model) = shown(&pointer, &preview).and_then(|id| view.model(id)) else { return };
    let details = paint::paragraph(
        ui.painter(),
        &details(model, &view.rules),
        theme::regular(13.0),
        MUTED,
        layout.right.width() - 32.0,
    );
    let height = 132.0 + details.size().y;
    if height <= layout.right.height() {
        let card = layout.take_right(height);
        show_card(&ui, card, view, model);
        paint::put(ui.painter(), card.min + vec2(16.0, 120.0), Align2::LEFT_TOP, details);
    }
}

/// Its rank, and how it is.
fn condition(view: &View, model: &Model) -> String {
    let id = match model.life {
        0 => "pw-profile-eliminated",
        _ if view.is_wounded(model) => "pw-profile-wounded",
        _ => "pw-profile-rank",
    };
    tr!(id, rank = text::rank_name(model.profile.rank), life = model.life, most = model.profile.life)
}

fn show_card(ui: &Ui, card: Rect, view: &View, model: &Model) {
    let painter = ui.painter();
    paint::panel(painter, card);
    Miniature::of(model).draw(painter, card.min + vec2(36.0, 33.0), 21.0);
    let (name, profile) = (text::model_name(view, model.id), &model.profile);
    paint::text_within(painter, card.min + vec2(68.0, 23.0), 300.0, &name, theme::bold(16.0), TEXT);
    let rank = condition(view, model);
    paint::describe(ui, card, "profile", &tr!("pw-detail", name = &name, text = &rank));
    paint::text_within(painter, card.min + vec2(68.0, 43.0), 300.0, &rank, theme::regular(13.0), MUTED);
    let row = Rect::from_min_size(card.min + vec2(12.0, 62.0), vec2(card.width() - 24.0, 50.0));
    paint::well(painter, row);
    for ((name, figure), cell) in statistics(profile).into_iter().zip(paint::columns(row.shrink(3.0), 6, 0.0)) {
        paint::text(painter, cell.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, &figure, theme::bold(17.0), TEXT);
        paint::text(
            painter,
            cell.center() + vec2(0.0, 12.0),
            Align2::CENTER_CENTER,
            &name,
            theme::regular(12.0),
            MUTED,
        );
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Loaded, Viewer};
    use rangeband_prisoners::{Place, Prisoners};

    use super::*;

    #[test]
    fn a_dead_model_is_not_wounded() {
        let save = include_str!("../../../../../tests/saves/format-1/prisoners-finished.ron");
        let view = Loaded::<Prisoners>::from_save("", save).unwrap().record.game().view(Viewer::Public);
        let dead = view.models.iter().find(|model| model.place == Place::Eliminated).unwrap();
        assert_eq!(condition(&view, dead), format!("{} · eliminated", text::rank_name(dead.profile.rank)));
    }
}
