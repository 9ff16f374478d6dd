//! Numbers, tokens, markers and range chips beside the pieces.

use bevy::prelude::{Name, Query, Res};
use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Footprint, Mat, MatInput, RangeBand, Token, Tools};
use rangeband_text::{percent, tr};
use rangeband_ui::art;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, OBJECTIVE, TEXT, hex};
use rangeband_xwing::{FiringArc, Phase, Piece, Ship, View};

use super::zones::write_captions;
use crate::games::xwing::text;
use crate::games::xwing::window::panels::{details, squads};
use crate::games::xwing::window::preview::{PointedAt, Preview};
use crate::games::xwing::window::scene::markers::{MARKER_SIZE, Marker, MarkerRow};
use crate::games::xwing::window::scene::pieces::Shows;
use crate::games::xwing::window::scene::ranges::{can_reach, with_ghost};
use crate::games::xwing::window::scene::templates::next_moves;
use crate::games::xwing::window::{Table, colour, number, ruler_words, tone};

type Pieces<'w, 's> = Query<
    'w,
    's,
    (&'static Shows, &'static Name, &'static Token, &'static Footprint, &'static RangeBand, Option<&'static MarkerRow>),
>;

/// Outlines the ship in focus and the piece that is pointed at: in gold if a click would choose it.
pub fn highlight_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    pointer: Res<PointedAt>,
    pieces: Query<(&Shows, &Token, &Footprint)>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    draw_locks(&painter, &mat, view, &preview, &pointer);
    for (&Shows(piece), token, footprint) in &pieces {
        if let Piece::Ship(id) = piece {
            draw_mobile_arc(&painter, &mat, view.ship(id), token.pose());
        }
        let outline = |stroke| painter.add(Shape::closed_line(mat.line(footprint.at(token.pose())), stroke));
        let (is_in_focus, is_hovered) =
            (preview.focus.or(view.active).map(Piece::Ship) == Some(piece), pointer.hovered == Some(piece));
        if is_in_focus || is_hovered && preview.offered.contains(&piece) {
            for (width, strength) in [(12.0, 0.1), (6.0, 0.2), (2.0, 1.0)] {
                outline(Stroke::new(width, GOLD.gamma_multiply(strength)));
            }
        } else if is_hovered {
            outline(Stroke::new(2.0, TEXT));
        }
    }
}

/// A bright bar along the side of the base that the arc is turned to.
fn draw_mobile_arc(painter: &Painter, mat: &Mat, ship: Option<&Ship>, pose: Pose) -> Option<()> {
    let (span, half) = (ship?.arcs().find(|span| span.arc == FiringArc::Mobile)?, ship?.size().length() / 2.0 - 3.0);
    let ends = [-1.0, 1.0].map(|way| pose.turned(span.turn).to_table(Point::new(way * half * 0.8, half)));
    painter.add(Shape::line(mat.line(ends), Stroke::new(4.0, TEXT)));
    Some(())
}

pub fn label_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    (mat_input, tools): (Res<MatInput>, Res<Tools>),
    pieces: Pieces,
    markers: Query<&Marker>,
) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("pieces"), table.view());
    let mut pieces =
        Vec::from_iter(pieces.iter().map(|piece| (piece, Rect::from_points(&mat.line(piece.3.at(piece.2.pose()))))));
    pieces.sort_by(|a, b| a.0.1.cmp(b.0.1));
    let ghost = preview.ghost.as_ref().map(|ghost| {
        (ghost, Rect::from_points(&mat.line(view[ghost.ship].size().base(ghost.flight.to).points().iter().copied())))
    });
    let mut labels = LabelPlacer::new(&mat, pieces.iter().map(|(_, area)| *area).chain(ghost.map(|(_, area)| area)));
    let mut roles = Vec::new();

    if let Some(shot) = preview.shot {
        let measure = ruler_words(shot.line.length);
        let words = if shot.obstructed { tr!("xw-obstructed", measure = measure) } else { measure };
        labels.measurement(&canvas, &mat, shot.line, &words, GOLD);
    }

    for ((Shows(piece), name, token, footprint, _, row), area) in &mut pieces {
        let piece = *piece;
        let response = paint::describe(&ui, area.intersect(mat.rect), piece, name);
        match piece {
            Piece::Ship(id) => {
                if let Some(MarkerRow(spots)) = row {
                    let row = label_row(&painter, &view[id], spots, &markers);
                    labels.take(row);
                    *area |= row;
                }
                roles.extend(preview.role_of(view, &view[id]).map(|role| (role, *area)));
                if mat_input.carried.is_empty()
                    && preview.offered.is_empty()
                    && preview.drafted.is_empty()
                    && response.hovered()
                    && !tools.bands
                {
                    details::tooltip(&response, view, &view[id]);
                }
            }
            Piece::Object(id) => {
                // A disc is too small to spare its middle.
                let plate = match view.kind_of(id).length {
                    Some(_) => Rect::from_center_size(
                        area.center() - vec2(0.0, area.height() * 0.09),
                        Vec2::splat(area.height() * 0.62),
                    ),
                    None => Rect::from_center_size(area.right_bottom(), Vec2::splat(15.0)),
                };
                painter.rect_filled(plate, 3, hex(0x4B3A8F));
                let size = (plate.height() * 0.85).round().clamp(12.0, 64.0);
                paint::text(
                    &painter,
                    plate.center(),
                    Align2::CENTER_CENTER,
                    &text::object_letter(id),
                    theme::bold(size),
                    TEXT,
                );
            }
            // Its edge decides rulings, so it shows through a base that lies on it.
            Piece::Asteroid(_) => {
                painter.add(Shape::closed_line(mat.line(footprint.at(token.pose())), Stroke::new(1.2, hex(0xD8D2E2))));
            }
        }
    }

    if let Some(at) = mat_input.handle() {
        labels.take(Rect::from_center_size(at, Vec2::splat(20.0)));
    }
    if let Some((ghost, area)) = ghost {
        paint::describe(&ui, area, "ghost", &tr!("xw-ghost"));
        let escapes = ghost.escapes.then(|| (tr!("xw-ghost-escapes"), GOOD, icon::SIGN_OUT));
        if let Some((words, fill, sign)) =
            escapes.or(ghost.warning.clone().map(|warning| (warning, DANGER, icon::WARNING)))
        {
            let area = area.translate(mat.rect.shrink(20.0).clamp(area.center()) - area.center());
            paint::describe(
                &ui,
                labels.chip(&painter, area, &Chip::bright(&words, fill).icon(sign)),
                "warning",
                &words,
            );
        }
    }
    for &((&Shows(piece), .., bands, _), area) in &pieces {
        if let Some(chip) = range_chip(view, &preview, &tools, piece, bands) {
            labels.chip(&painter, area, &chip);
        }
    }
    // Once ships fly and fire, the token in their row has to do.
    for (role, area) in roles.into_iter().filter(|_| view.phase <= Phase::Planning) {
        labels.chip_if_free(&painter, area, &squads::role_chip(view, role));
    }
    for (id, advance) in next_moves(&table, &preview) {
        let area = Rect::from_points(&mat.line(view.object_corners(id, advance.to)));
        let area = area.translate(mat.whole().shrink(8.0).clamp(area.center()) - area.center());
        let words = tr!(if advance.escapes { "xw-object-escapes" } else { "xw-object-moves" }, speed = advance.speed);
        let chip = if advance.escapes { Chip::bright(&words, OBJECTIVE) } else { Chip::dark(&words, OBJECTIVE) };
        labels.chip_if_free(&painter, area, &chip);
    }
    write_captions(&painter, &mat, view, &preview, &mut labels);
}

/// The ship's number, and then the figures on its markers or else its skill. Gives the room that the row takes.
fn label_row(painter: &Painter, ship: &Ship, spots: &[Pos2], markers: &Query<&Marker>) -> Rect {
    let held = Vec::from_iter(markers.iter().filter(|marker| marker.ship == ship.id));
    for marker in &held {
        marker.pile.draw_figure(painter, spots[marker.place], MARKER_SIZE);
    }
    if held.is_empty() {
        paint::figure(painter, spots[1], &ship.skill.to_string());
    }
    paint::badge(painter, spots[0], tone(ship.side), &number(ship.id));
    Rect::from_points(spots).expand(MARKER_SIZE / 2.0 - 1.0)
}

/// Only the locks of the ship in question, since all of them at once would be a cobweb.
fn draw_locks(painter: &Painter, mat: &Mat, view: &View, preview: &Preview, pointer: &PointedAt) {
    let Some(asked) = pointer.hovered_ship().or(preview.focus) else { return };
    for (ship, target) in view.ships.iter().flat_map(|ship| ship.locks.iter().map(move |target| (ship, target))) {
        if let Some(range) = view.range(ship.id, target).filter(|_| asked == ship.id || asked == target) {
            paint::dashed(
                painter,
                &mat.line([range.line.from, range.line.to]),
                Stroke::new(1.2, colour(ship.side).gamma_multiply(0.8)),
            );
            art::draw(painter, "xwing/lock", mat.screen(range.line.to), 17.0);
        }
    }
}

fn range_chip(view: &View, preview: &Preview, tools: &Tools, piece: Piece, bands: &RangeBand) -> Option<Chip> {
    let (from, weapon) = preview.measuring.map(|(ship, weapon)| (&view[ship], weapon))?;
    let plain = || bands.range().map(|range| Chip::dark(tr!("xw-range", range = range), TEXT));
    match piece {
        Piece::Object(id) => match view.haul_for(from) {
            Some(haul) if can_reach(&with_ghost(view, preview.ghost.as_ref()), from.id, id) => {
                let name = text::card_name(view, from.card_ref(haul.card));
                let chance = haul.contest.as_ref().map(|contest| percent(contest.chance(contest.bonus_of(from))));
                Some(Chip::bright(
                    chance.map_or(name.clone(), |chance| tr!("xw-detail", name = name, text = chance)),
                    OBJECTIVE,
                ))
            }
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
