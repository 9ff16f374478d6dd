//! The few words on the mat, each on empty mat, and the names that screen readers find the pieces by.

use bevy::prelude::{Name, Query, Res, ResMut};
use egui::{Align2, Painter, Rect, Stroke, Vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Footprint, Mat, MatInput, RangeBand, Token, Tools};
use rangeband_text::{percent, tr};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, OBJECTIVE, TEXT};
use rangeband_xwing::{FiringArc, Piece, Ship, Shot, View};

use super::zones::write_captions;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::{Ghost, PointedAt, Preview};
use crate::games::xwing::window::scene::crowd::{ANYWHERE, Crowd, NEAR};
use crate::games::xwing::window::scene::miniature::{Placing, extent};
use crate::games::xwing::window::scene::pieces::Shows;
use crate::games::xwing::window::scene::ranges::{FARTHEST_BAND, can_reach, with_ghost};
use crate::games::xwing::window::{Table, ruler_words};
use crate::table::panels::TableLayout;

type Pieces<'w, 's> =
    Query<'w, 's, (&'static Shows, &'static Name, &'static Token, &'static Footprint, &'static RangeBand)>;

/// In millimetres. No ghost gets near enough to a piece that is farther off for it to have a range.
const FARTHEST_MEASURED: f32 = 640.0;

/// Only the locks of the ship in question, since all of them at once would be a cobweb.
pub fn join_locks(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, pointer: Res<PointedAt>) {
    let (Some(asked), view) = (pointer.hovered_ship(), table.view()) else { return };
    let locks = view.ships.iter().flat_map(|ship| ship.locks.iter().map(move |target| [ship.id, target]));
    for ends in locks.filter(|ends| ends.contains(&asked)) {
        let line = mat.line(ends.into_iter().filter_map(|ship| Some(view[ship].pose?.centre())));
        paint::dashed(&mat.painter(&canvas), &line, Stroke::new(1.4, if ends[0] == asked { GOLD } else { DANGER }));
    }
}

pub fn label_pieces(
    (canvas, mat, mat_input, tools): (Res<Canvas>, Res<Mat>, Res<MatInput>, Res<Tools>),
    table: Res<Table>,
    preview: Res<Preview>,
    (mut crowd, mut layout): (ResMut<Crowd>, ResMut<TableLayout>),
    pieces: Pieces,
) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("pieces"), table.view());
    let mut pieces = Vec::from_iter(pieces.iter().map(|(shows, name, token, footprint, bands)| {
        (name, shows.0, Rect::from_points(&mat.line(footprint.at(token.pose()))), bands)
    }));
    pieces.sort_by_key(|&(name, piece, ..)| (piece.ship().map(|ship| ship.index()), name.as_str()));
    for &(name, piece, area, _) in &pieces {
        let response = paint::describe(&ui, area.intersect(mat.rect), piece, name);
        if let Piece::Asteroid(id) = piece
            && let Some(placed) = view.asteroids.get(id.index()).filter(|it| it.pose.is_some())
        {
            paint::tooltip(&response, &text::obstacle_name(placed.kind), &text::obstacle_help(placed.kind));
        }
    }
    layout.keep_log_off(pieces.iter().filter(|it| !matches!(it.1, Piece::Asteroid(_))).map(|it| it.2));
    write_captions(&painter, &mat, view, &preview, &mut crowd);

    // Each piece's place is found before the ghost is heeded, and whether or not it is used, so that it never jumps.
    let measuring = preview.measuring.and_then(|(ship, _)| pieces.iter().find(|it| it.1 == Piece::Ship(ship)));
    let (mut places, mut chips) = (crowd.of_pieces().clone(), Vec::new());
    for (&(_, piece, area, bands), from) in pieces.iter().filter_map(|piece| Some((piece, measuring?))) {
        let away = area.center() - from.2.center();
        if let Some(widest) = widest_chip(view, &tools, from.1, piece)
            && away.length() <= FARTHEST_MEASURED * mat.scale()
            && let Some(place) = places.place_beside(area, widest.size(&painter), away, NEAR)
        {
            chips.extend(range_chip(view, &preview, &tools, piece, bands).map(|chip| (chip, place, area)));
        }
    }
    if let Some(at) = mat_input.handle() {
        crowd.take_rect(Rect::from_center_size(at, Vec2::splat(20.0)));
    }
    if let Some(ghost) = &preview.ghost {
        make_room_for(&mut crowd, &mat, view, ghost);
    }
    for (chip, place, area) in chips {
        let size = chip.size(&painter);
        let nearest =
            Rect::from_center_size(place.center(), (place.size() - size).max(Vec2::ZERO)).clamp(area.center());
        if let Some(place) = crowd.place_at([nearest], size) {
            paint_chip(&painter, &chip, place, area);
        }
    }
    if let Some(shot) = &preview.shot {
        label_shot(&canvas, &mat, &mut crowd, view, shot);
    }
    if let Some(ghost) = &preview.ghost {
        label_ghost(&canvas, &mat, &mut crowd, view, ghost);
    }
}

/// A short stem points to the piece that it is about.
pub fn paint_chip(painter: &Painter, chip: &Chip, place: Rect, piece: Rect) {
    let (root, tip) = (place.shrink(6.0).clamp(piece.center()), piece.shrink(3.0).clamp(place.center()));
    let stem = (tip - root).normalized() * root.distance(tip).min(14.0);
    painter.line_segment([root, root + stem], Stroke::new(1.5, TEXT.gamma_multiply(0.8)));
    chip.draw(painter, place.center(), Align2::CENTER_CENTER);
}

fn make_room_for(crowd: &mut Crowd, mat: &Mat, view: &View, ghost: &Ghost) {
    const STRETCHES: u8 = 6;
    crowd.take(Placing::of(mat, ghost.flight.to), extent(view[ghost.ship].size()));
    let Some(template) = ghost.flight.template else { return };
    let length = template.path.length() / f64::from(STRETCHES);
    for stretch in 0..STRETCHES {
        let middle = template.start.then(template.path.at((f64::from(stretch) + 0.5) * length));
        crowd.take(Placing::of(mat, middle), Point::new(template.width, length));
    }
}

fn label_ghost(canvas: &Canvas, mat: &Mat, crowd: &mut Crowd, view: &View, ghost: &Ghost) {
    let (painter, ui) = (mat.painter(canvas), canvas.ui("pieces"));
    let area = Rect::from_points(&mat.line(view[ghost.ship].size().base(ghost.flight.to).points().iter().copied()));
    paint::describe(&ui, area, "ghost", &tr!("xw-ghost"));
    let escapes = ghost.escapes.then(|| (tr!("xw-ghost-escapes"), GOOD, icon::SIGN_OUT));
    let Some((words, fill, sign)) = escapes.or(ghost.warning.clone().map(|it| (it, DANGER, icon::WARNING))) else {
        return;
    };
    let (chip, ahead) = (Chip::bright(&words, fill).icon(sign), area.center() - mat.screen(ghost.flight.from.centre()));
    let in_sight = area.translate(mat.clear.shrink(20.0).clamp(area.center()) - area.center());
    let place = crowd.place_beside(in_sight, chip.size(&painter), ahead, ANYWHERE);
    paint::describe(&ui, place.unwrap_or(in_sight), "warning", &words);
    if let Some(place) = place {
        paint_chip(&painter, &chip, place, area);
    }
}

fn label_shot(canvas: &Canvas, mat: &Mat, crowd: &mut Crowd, view: &View, shot: &Shot) {
    let mut measure = ruler_words(shot.line.length);
    if view.range_in(shot.attacker, Some(FiringArc::Bullseye), shot.target).is_some() {
        measure = tr!("xw-in-bullseye", measure = measure);
    }
    let words = if shot.obstructed { tr!("xw-obstructed", measure = measure) } else { measure };
    crowd.measurement(canvas, mat, shot.line, &words, GOLD);
}

/// The most room that [`range_chip`] could need for a piece, wherever the ghost is.
fn widest_chip(view: &View, tools: &Tools, from: Piece, piece: Piece) -> Option<Chip> {
    let from = &view[from.ship()?];
    let range = || Chip::bright(tr!("xw-range", range = FARTHEST_BAND), TEXT).icon(icon::CROSSHAIR_SIMPLE);
    match piece {
        Piece::Ship(id) => (id != from.id && (view[id].side != from.side || tools.bands)).then(range),
        Piece::Object(_) => {
            haul_chip(view, from).map(|chip| chip.icon(icon::CROSSHAIR_SIMPLE)).or(tools.bands.then(range))
        }
        Piece::Asteroid(_) => None,
    }
}

/// What the ship can do with an object, and its chance.
fn haul_chip(view: &View, ship: &Ship) -> Option<Chip> {
    let haul = view.haul_for(ship)?;
    let name = text::card_name(view, ship.card_ref(haul.card));
    let chance = haul.contest.as_ref().map(|contest| percent(contest.chance(contest.bonus_of(ship))));
    Some(Chip::bright(chance.map_or(name.clone(), |chance| tr!("xw-detail", name = name, text = chance)), OBJECTIVE))
}

fn range_chip(view: &View, preview: &Preview, tools: &Tools, piece: Piece, bands: &RangeBand) -> Option<Chip> {
    let (from, weapon) = preview.measuring.map(|(ship, weapon)| (&view[ship], weapon))?;
    let plain = || bands.range().map(|range| Chip::dark(tr!("xw-range", range = range), TEXT));
    match piece {
        Piece::Object(id) => match view.haul_for(from) {
            Some(_) if can_reach(&with_ghost(view, preview.ghost.as_ref()), from.id, id) => haul_chip(view, from),
            haul => plain().filter(|_| haul.is_some_and(|haul| haul.reach > 0.0) || tools.bands),
        },
        Piece::Ship(id) if preview.shot.is_some_and(|shot| shot.target == id) => None,
        Piece::Ship(id) if view[id].side != from.side && weapon.is_some() => {
            let chip = bands
                .range_in_arc()
                .map(|range| Chip::bright(tr!("xw-range", range = range), TEXT).icon(icon::CROSSHAIR_SIMPLE));
            chip.or_else(|| plain().filter(|_| tools.bands))
        }
        Piece::Ship(id) if view[id].side != from.side || tools.bands => plain(),
        _ => None,
    }
}
