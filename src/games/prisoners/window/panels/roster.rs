//! The two companies: command points, and each model's life and marks. A row can be clicked, or dragged onto the mat.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_prisoners::{Model, Phase, Place, Side, View};
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{Card, Icon, Text, art, layout, paint};

use super::profile;
use super::widgets::spoken;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, Preview, RosterPointer};
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::{DIMMED, Miniature};
use crate::games::prisoners::window::scene::tokens::{self, has_acted};
use crate::games::prisoners::window::{Table, colour, tone};
use crate::table::panels::{Dock, Floating, TableLayout};

const WIDTH: f32 = 192.0;
/// The least and the most height of a row.
const ROWS: (f32, f32) = (24.0, 41.0);
/// A lower row has smaller type, and its tokens beside its name.
const ROOMY_ROW: f32 = 32.0;
/// All of a roster's height that is not rows.
const HEADING: f32 = 70.0;
/// What the bars, the odds and the overview map take of the window's height at the right.
const TAKEN_AT_RIGHT: f32 = 572.0;
const TOKEN: f32 = 17.0;

pub fn show_rosters(
    canvas: Res<Canvas>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut layout: ResMut<TableLayout>,
    mut pointer: ResMut<RosterPointer>,
) {
    let (view, window) = (table.view(), canvas.ctx.viewport_rect());
    let docks = match table.lab_seat().and_then(Side::of) {
        Some(side) => vec![(side, Dock::TopLeft, layout.left.height())],
        None => {
            let card = if profile::is_shown(view) { profile::HEIGHT } else { 0.0 };
            // The rows at the right keep their height as the odds and the dice come and go.
            let left = (layout.left.height() - card).max(HEADING + 4.0 * ROWS.0);
            match table.analysed_seat().and_then(Side::of) {
                Some(side) => vec![(side, Dock::TopLeft, left)],
                None => vec![
                    (Side::South, Dock::TopLeft, left),
                    (Side::North, Dock::TopRight, window.height() - TAKEN_AT_RIGHT),
                ],
            }
        }
    };
    let last = std::mem::take(&mut *pointer);
    for (side, dock, room) in docks {
        let row = ((room - HEADING) / view.models_of(side).count() as f32).floor().clamp(ROWS.0, ROWS.1);
        let (name, title) =
            (format!("roster-{}", side.index()), Text::label(name_of(&view.company(side).name)).rows(2));
        let panel = Floating::new(&name, dock).width(WIDTH).margin(8.0).titled(title.colour(colour(side)));
        let panel = if dock == Dock::TopLeft { panel.most(room) } else { panel };
        layout.show(panel, |ui| show_company(ui, view, &preview, side, row, &mut pointer));
    }
    // The other panels learn of it in the next frame.
    if *pointer != last {
        canvas.animate();
    }
}

fn show_company(ui: &mut Ui, view: &View, preview: &Preview, side: Side, row: f32, pointer: &mut RosterPointer) {
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::line(ui, 22.0, |ui| show_command(ui, view, side));
    for model in view.models_of(side) {
        let (name, is_chosen) = (text::model_name(view, model.id), preview.focus.or(view.active) == Some(model.id));
        let card = Card::button(&name, true).flat().margin(0.0).chosen(is_chosen);
        let response =
            ui.push_id(model.id, |ui| card.show(ui, |ui, _| show_model(ui, view, preview, model, row)).response).inner;
        note_pointer(&response, model, ui.clip_rect().intersect(ui.max_rect().with_min_y(0.0)), pointer);
    }
}

fn note_pointer(row: &Response, model: &Model, roster: Rect, pointer: &mut RosterPointer) {
    pointer.hovered = pointer.hovered.or(row.hovered().then_some(model.id));
    pointer.clicked = pointer.clicked.or(row.clicked().then_some(model.id));
    if row.is_pointer_button_down_on() && row.ctx.input(|input| input.pointer.primary_pressed()) {
        pointer.pressed = Some((model.id, roster));
    }
}

fn show_command(ui: &mut Ui, view: &View, side: Side) {
    let (pool, rules) = (view.company(side).command, &view.rules);
    ui.spacing_mut().item_spacing.x = 5.0;
    let sign = ui.allocate_space(Vec2::splat(14.0)).1.center();
    paint::emblem(ui.painter(), sign, 6.0, tone(side), colour(side), Stroke::NONE);
    let points = |ui: &mut Ui| {
        if view.dominance == side {
            let title = tr!("pw-dominance", side = text::side_name(side));
            let flag = ui.add(Icon { sign: icon::FLAG_BANNER, size: 16.0, colour: GOLD });
            paint::tooltip(&spoken(flag, &title), &title, &tr!("pw-dominance-help"));
        }
        let pips = match pool.base {
            7.. => ui.add(Text::label(tr!("pw-out-of", now = pool.current, most = pool.base)).colour(GOLD)),
            _ => show_pips(ui, pool.current, pool.base),
        };
        let title = tr!("pw-command-points", side = text::side_name(side), now = pool.current, most = pool.base);
        let help =
            tr!("pw-command-help", push = rules.push_cost, most = rules.most_push, follow = rules.follow_up_cost);
        paint::tooltip(&spoken(pips, &title), &title, &help);
    };
    layout::ends(ui, |ui| ui.add(Text::small(tr!("pw-command"))), points);
}

fn show_pips(ui: &mut Ui, now: u8, most: u8) -> Response {
    let (row, response) = ui.allocate_exact_size(vec2(f32::from(most), 1.0) * 11.0, Sense::hover());
    paint::pips(ui.painter(), row, &[paint::Pips { shape: paint::PipShape::Diamond, ink: GOLD, left: now, most }]);
    response
}

/// Whether it is out of the choice at hand, or out of the game.
fn is_dimmed(view: &View, preview: &Preview, model: &Model) -> bool {
    let is_placed = preview.loose.iter().any(|&(piece, _)| piece == Piece::Model(model.id));
    match model.place {
        Place::Eliminated | Place::Caged(_) => true,
        Place::Undeployed if view.phase == Phase::Deployment => is_placed && preview.focus.is_some(),
        _ if view.phase == Phase::Prisoners => {
            let is_picked_from = view.models_of(model.side).any(|other| preview.offered.contains(other.id));
            is_picked_from && !preview.offered.contains(model.id)
        }
        _ => has_acted(view, model),
    }
}

fn show_model(ui: &mut Ui, view: &View, preview: &Preview, model: &Model, height: f32) {
    let (row, name) = (layout::row(ui, height), text::model_name(view, model.id));
    let (painter, is_dimmed, is_roomy) = (ui.painter(), is_dimmed(view, preview, model), height >= ROOMY_ROW);
    if preview.target == Some(model.id) {
        painter.rect_stroke(row, 10, Stroke::new(1.5, TEXT), StrokeKind::Inside);
    }
    let radius = (height / 2.0 - 2.5).min(17.0);
    let disc = Disc { centre: row.left_center() + vec2(radius + 4.0, 0.0), radius };
    Miniature::of(model).without_life().draw(painter, disc, if is_dimmed { DIMMED } else { Color32::WHITE });
    if preview.offered.contains(model.id) && preview.focus.is_none() {
        painter.circle_stroke(disc.centre, radius, Stroke::new(1.5, GOLD));
    }

    let (left, middle, mut right) = (disc.centre.x + radius + 7.0, row.center().y, row.right() - 5.0);
    let mut statuses = Vec::from_iter((preview.target == Some(model.id)).then(|| tr!("pw-status-target")));
    for status in tokens::of_model(view, model).into_iter().rev() {
        let at = pos2(right - TOKEN / 2.0, if is_roomy { middle + 8.0 } else { middle });
        art::draw(painter, status.art(), at, TOKEN * 1.25);
        statuses.push(tr!(status.message()));
        right -= TOKEN;
    }
    let (size, up, room) = if is_roomy { (14.0, 7.0, row.right() - 4.0) } else { (12.5, 3.0, right) };
    let words = paint::line(painter, &name, theme::medium(size), if is_dimmed { MUTED } else { TEXT }, room - left);
    paint::put(painter, pos2(left, middle - up), Align2::LEFT_CENTER, words);

    let thickness = if is_roomy { 6.0 } else { 3.0 };
    let bar = Rect::from_min_size(pos2(left, middle + 5.5), vec2((right - left - 3.0).min(72.0), thickness));
    let full = bar.with_max_x(bar.left() + bar.width() * f32::from(model.life) / f32::from(model.profile.life));
    painter.rect(bar, 3, INK, Stroke::new(1.0, LINE), StrokeKind::Inside);
    painter.rect_filled(full, 3, colour(model.side).gamma_multiply(if is_dimmed { 0.55 } else { 1.0 }));

    statuses.push(tr!("pw-profile-life", life = model.life, most = model.profile.life));
    paint::describe(ui, bar, ("status", model.id), &tr!("pw-detail", name = name, text = statuses.join(", ")));
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Viewer};
    use rangeband_prisoners::{ModelId, Prisoners};

    use super::*;
    use crate::games::prisoners::window::tests::{crowded, melee_view};
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn a_roster_repeats_the_marks_and_a_click_names_its_model() {
        let mut view = melee_view();
        (view.models[3].loaded, view.models[3].activated, view.models[3].life) = (false, true, 2);
        let rosters = &mut harness(RosterPointer::default(), |ui, pointer| {
            for side in Side::BOTH {
                layout::column(ui, WIDTH, |ui| show_company(ui, &view, &Preview::default(), side, ROWS.1, pointer));
            }
        });
        for line in
            ["Old Sergeant: Caged", "Ravager: Guarded", "Handgunner: Done, Not loaded, 2 of", "South has 4 of 4"]
        {
            assert!(shows(rosters, line), "{line}");
        }
        click(rosters, "Spark Imp");
        assert_eq!(rosters.state().clicked, Some(ModelId(5)));
    }

    #[test]
    fn sixteen_models_fit_over_the_card() {
        let view = Prisoners::new(&crowded()).unwrap().view(Viewer::Public);
        let roster = harness(0.0, |ui, height| {
            let show = |ui: &mut Ui| {
                show_company(ui, &view, &Preview::default(), Side::South, ROWS.0, &mut RosterPointer::default())
            };
            *height = ui.scope(show).response.rect.height();
        });
        assert!(
            shows(&roster, "Handgunner 15")
                && *roster.state() + 46.0 <= TableLayout::default().left.height() - profile::HEIGHT
        );
    }
}
