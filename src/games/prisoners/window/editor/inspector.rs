//! All that can be set of the piece that is selected.

use std::sync::Arc;

use egui::{Color32, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Footprint, Gauge};
use rangeband_prisoners::{Cage, Keyword, Model, Phase, Place, Rank, Terrain, TerrainKind, fields};
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::WELL;
use rangeband_ui::{Button, Text, layout};

use super::Board;
use super::progress::{choose_side, row};
use super::tray::Tile;
use crate::games::prisoners::text;
use crate::games::prisoners::window::panels::profile;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::Miniature;
use crate::games::prisoners::window::scene::pieces::{self, pose};
use crate::table::editor::form::{self, Number};

const PICTURE: f32 = 56.0;
const SMALL_BUTTON: f32 = 24.0;
const LONGEST_NAME: usize = 12;

pub fn show(ui: &mut Ui, board: &mut Board, piece: Piece, gauge: &Gauge) {
    let view = board.view;
    ui.spacing_mut().item_spacing.y = 5.0;
    let is_removed = layout::line(ui, PICTURE, |ui| show_title(ui, board, piece));
    let stands = piece.model().is_none_or(|id| view.models[id.index()].is_standing());
    if let Some((_, at)) = pieces::on_table(view).find(|it| it.0 == piece && stands)
        && let Some(moved) = gauge.show_fields(ui, &Footprint::circle(pieces::radius(view, piece)), pose(at), false)
    {
        board.put(piece, moved.centre());
    }
    match piece {
        Piece::Model(id) => show_model(ui, board, &view.models[id.index()]),
        Piece::Cage(id) => show_cage(ui, board, &view.cages[id.index()]),
        Piece::Terrain(id) => show_terrain(ui, board, &view.terrain[id.index()]),
        Piece::Feature(_) => {}
    }
    if is_removed {
        board.remove(piece);
    }
}

/// Says whether the piece is to be removed.
fn show_title(ui: &mut Ui, board: &mut Board, piece: Piece) -> bool {
    let (view, frame) = (board.view, ui.allocate_space(Vec2::splat(PICTURE)).1);
    let (name, painter, disc) = (pieces::name(view, piece), ui.painter(), Disc::within(frame.shrink(6.0)));
    painter.rect_filled(frame, 10, WELL);
    let note = match piece {
        Piece::Model(id) => {
            let model = &view.models[id.index()];
            Miniature::of(model).draw(painter, disc, Color32::WHITE);
            format!("{} · {}", text::side_toned(model.side), text::rank_name(model.profile.rank))
        }
        Piece::Cage(id) => {
            Tile::Cage(view.cages[id.index()].holds).paint(painter, disc);
            board.occupant(id).map_or_else(|| tr!("pe-cage-empty"), |model| text::model_name(view, model))
        }
        Piece::Terrain(id) => {
            Tile::Terrain(view.terrain[id.index()].kind.clone()).paint(painter, disc);
            profile::traits(&view.terrain[id.index()].kind)
        }
        Piece::Feature(_) => String::new(),
    };
    let line = |ui: &mut Ui, words: Text, button: Button| {
        let press = |ui: &mut Ui| ui.add(button.height(SMALL_BUTTON)).clicked();
        layout::line(ui, PICTURE / 2.0, |ui| layout::ends(ui, |ui| ui.add(words.rows(1)), press).1)
    };
    layout::column(ui, ui.available_width(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if line(ui, Text::strong(&name), Button::flat(icon::X, tr!("pe-close"))) {
            board.selected = None;
        }
        line(ui, Text::small(note), Button::flat(icon::TRASH, tr!("pe-remove", piece = &name)))
    })
}

/// Where it could be, and where it is.
fn places(board: &Board, model: &Model) -> Vec<(Place, String)> {
    let (view, is_in_play) = (board.view, board.file.positions.is_in_play());
    let is_free = |cage: &&Cage| board.occupant(cage.id).is_none_or(|it| it == model.id);
    let cages = view.cages.iter().filter(|it| it.holds == model.side && model.profile.rank != Rank::Officer);
    let mut places = vec![Place::Table];
    for cage in cages.filter(is_free) {
        places.extend([Place::Caged(cage.id)].into_iter().chain(is_in_play.then_some(Place::OnCage(cage.id))));
    }
    let is_late = model.profile.is(Keyword::Latecomer);
    places.extend(if is_late { Some(Place::Late) } else { (!is_in_play).then_some(Place::Undeployed) });
    places.extend(is_in_play.then_some(Place::Eliminated));
    places.extend((!places.contains(&model.place)).then_some(model.place));
    let words = |place| match place {
        Place::Table => tr!("pe-on-table"),
        Place::Caged(cage) => tr!("pe-caged", cage = name_of(&view.cages[cage.index()].name)),
        Place::OnCage(cage) => tr!("pe-on-cage", cage = name_of(&view.cages[cage.index()].name)),
        Place::Late => tr!("pe-late"),
        Place::Undeployed => tr!("pe-undeployed"),
        Place::Eliminated => tr!("pw-flash-eliminated"),
    };
    places.into_iter().map(|place| (place, words(place))).collect()
}

fn show_model(ui: &mut Ui, board: &mut Board, model: &Model) {
    let (view, mut changed, profile) = (board.view, model.clone(), &model.profile);
    ui.add(Text::caption(tr!("pe-state")));
    if form::drop_down(ui, &tr!("pe-state"), f32::INFINITY, &mut changed.place, places(board, model)) {
        let was_placed = !matches!(model.place, Place::Late | Place::Undeployed);
        let near =
            if was_placed { view.free_spot(model.radius, model.at) } else { board.free_spot(model.side, model.radius) };
        changed.at = if changed.place == Place::Eliminated && was_placed { model.at } else { near };
    }
    if model.is_standing() {
        let (limits, mut wounds) =
            (fields::WOUNDS.within(0.0, f64::from(profile.life) - 1.0), profile.life - model.life);
        row(ui, &limits, |ui, _| {
            if Number::of(&limits).stepper(ui, 88.0, &mut wounds) {
                changed.life = profile.life - wounds;
            }
            ui.add(Text::small(tr!("pw-profile-life", life = model.life, most = profile.life)).rows(2));
        });
    }
    let (is_slow, may_act) = (profile.ranged.as_ref().is_some_and(|it| it.slow), model.is_waiting() || model.activated);
    let ticks = [
        ("pe-acted", may_act && view.phase == Phase::Activations, &mut changed.activated),
        ("pe-loaded", model.is_standing() && is_slow, &mut changed.loaded),
        ("pe-freed", model.is_standing() && (profile.rank != Rank::Officer || model.freed), &mut changed.freed),
    ];
    for (id, _, is_ticked) in ticks.into_iter().filter(|it| it.1) {
        *is_ticked ^= form::tick(ui, id, *is_ticked);
    }
    if changed != *model {
        board.change_model(model.id, |model| *model = changed);
    }
}

fn show_cage(ui: &mut Ui, board: &mut Board, cage: &Cage) {
    let mut name = cage.name.to_string();
    let typed = |ui: &mut Ui, label: &str| ui.add(rangeband_ui::Field::new(label, &mut name, LONGEST_NAME).compact());
    if row(ui, &fields::CAGE_NAME, typed).changed() {
        board.rename_cage(cage.id, &name);
    }
    if let Some(side) = row(ui, &fields::CAGE_HOLDS, |ui, label| choose_side(ui, label, cage.holds)) {
        board.empty_cage(cage.id);
        board.cages().iter_mut().skip(cage.id.index()).take(1).for_each(|spot| spot.holds = side);
    }
    if board.file.positions.is_in_play() && form::tick(ui, "pe-opened", cage.opened) {
        match board.occupant(cage.id) {
            Some(model) if cage.opened => board.change_model(model, |it| it.place = Place::Caged(cage.id)),
            Some(model) => board.change_model(model, |it| it.place = Place::OnCage(cage.id)),
            None => board.set_opened(cage.id, !cage.opened),
        }
    }
}

/// The size is that of all the pieces of its kind.
fn show_terrain(ui: &mut Ui, board: &mut Board, piece: &Terrain) {
    let mut kind = TerrainKind::clone(&piece.kind);
    if form::number(ui, &fields::DIAMETER, &mut kind.diameter) {
        let kinds = &mut board.file.terrain_kinds;
        match kinds.iter_mut().find(|own| own.id == kind.id) {
            Some(own) => *own = Arc::new(kind),
            None => kinds.push(Arc::new(kind)),
        }
    }
}
