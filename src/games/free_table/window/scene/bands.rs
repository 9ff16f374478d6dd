//! Bands and arcs round the piece in focus, and each neighbour's `RangeBand` from it.

use std::collections::BTreeMap;

use bevy::prelude::{DetectChangesMut, Query, Res, ResMut, Resource};
use rangeband_free_table::{FATHOM, Ground, Piece, PieceId, RANGE_BAND, Reach, Tier};
use rangeband_geometry::{Point, TOLERANCE};
use rangeband_mat::{Canvas, Fan, Mat, MatInput, RangeBand, Token, Tools, lane};
use rangeband_text::tr;

use super::pieces::{Selection, Shows, selected};

use crate::games::free_table::export::ink;
use crate::games::free_table::window::{Choices, FARTHEST_BAND, Table};

/// The width of a band on the earth, for a piece that has no stride of its own.
const EARTH_BAND: f64 = 4.0 * FATHOM;
/// Only the nearest figures are measured, since more chips could not be read.
const MOST_MEASURED: usize = 24;

pub struct Band {
    /// From the piece's edge to the band's far side.
    reach: f64,
    /// As it is written in the band, and on a piece that lies in it.
    figure: String,
    pub name: String,
}

/// The piece that is measured from, as it stands or at its ghost, and its bands.
#[derive(Resource, Default)]
pub struct Focus(pub Option<(Piece, Vec<Band>)>);

fn bands(reach: Reach, ground: Ground) -> Vec<Band> {
    let named = |reach, name: String| Band { reach, figure: name.clone(), name };
    let band = |number: u8| match (reach, ground) {
        (Reach::Plain, Ground::Earth) => {
            let reach = EARTH_BAND * f64::from(number);
            let name = tr!("free-within", length = reach / FATHOM);
            Band { reach, figure: rangeband_text::number(reach / FATHOM), name }
        }
        _ => Band {
            reach: RANGE_BAND * f64::from(number),
            figure: number.to_string(),
            name: tr!("xw-range", range = number),
        },
    };
    match reach {
        Reach::Stride { walk, run } => vec![named(walk, tr!("free-walk")), named(run, tr!("free-run"))],
        _ => (1..=FARTHEST_BAND).map(band).collect(),
    }
}

pub fn update_range_bands(
    table: Res<Table>,
    mat_input: Res<MatInput>,
    tools: Res<Tools>,
    choices: Res<Choices>,

    mut focus: ResMut<Focus>,
    selection: Selection,
    mut pieces: Query<(&Shows, &Token, &mut RangeBand)>,
) {
    let in_focus = || {
        let held = mat_input.carried.first().map(|&(entity, pose)| (entity, Some(pose)));
        let pointed = held.or(mat_input.hovered.map(|entity| (entity, None))).and_then(|(entity, pose)| {
            let (shows, token, _) = pieces.get(entity).ok()?;
            (shows.piece.tier() != Tier::Board).then(|| (shows.clone(), pose.unwrap_or(token.pose())))
        });
        pointed.or_else(|| {
            let first = selected(&selection).into_iter().next()?;
            let mut flights = choices.selection.shown.iter().flat_map(|plan| &plan.flights);
            let pose = flights.find(|flight| flight.piece == first.id).map_or(first.piece.pose, |flight| flight.to);
            Some((first, pose))
        })
    };
    let found = tools.bands.then(in_focus).flatten();
    let mut measured = BTreeMap::<PieceId, RangeBand>::new();
    focus.0 = found.map(|(Shows { id, piece }, pose)| {
        let (from, bands) = (Piece { pose, ..Piece::clone(&piece) }, bands(piece.reach, table.view().mat.ground));
        let band = |gap: f64| bands.iter().position(|band| gap <= band.reach + TOLERANCE).map(|index| index as u8 + 1);
        let mut others = Vec::from_iter(table.view().pieces.iter().filter(|&(other, _)| other != id));
        others.sort_by_cached_key(|(_, other)| other.pose.centre().distance(pose.centre()) as u32);
        let figures = others.into_iter().filter(|(_, other)| other.tier() == Tier::Figure).take(MOST_MEASURED);
        measured.extend(figures.map(|(id, other)| {
            (id, RangeBand::of_range(band(from.gap(other)), from.gap_in_arc(other).and_then(band)))
        }));
        (from, bands)
    });
    for (shows, _, mut bands) in &mut pieces {
        bands.set_if_neq(measured.get(&shows.id).copied().unwrap_or_default());
    }
}

pub fn draw_bands(canvas: Res<Canvas>, mat: Res<Mat>, focus: Res<Focus>) {
    let Some((piece, bands)) = &focus.0 else { return };
    let (painter, arcs) = (mat.painter(&canvas).with_clip_rect(mat.whole()), piece.reach.arcs());
    let draw = |(heading, degrees): (f64, f64), strength, is_numbered| {
        let spot = |turn: f64, reach| mat.screen(piece.pose.to_table(piece.shape.beyond(heading + turn, reach)));
        let fan = Fan { painter: &painter, colour: ink(piece.colour), degrees, strength, spot: &spot };
        let mut near = 0.0;
        for (index, band) in bands.iter().enumerate() {
            fan.band(index, near, band.reach);
            if is_numbered {
                fan.figure((degrees.min(90.0) / 3.0, (near + 2.0 * band.reach) / 3.0), &band.figure, 16.0);
            }
            near = band.reach;
        }
    };
    let is_all_round = arcs.is_empty() || matches!(piece.reach, Reach::Turret(_));
    draw((0.0, 360.0), if is_all_round { 0.6 } else { 0.2 }, arcs.is_empty());
    for (nth, arc) in arcs.into_iter().enumerate() {
        let is_side = nth > 0 && matches!(piece.reach, Reach::FrontAndSides(_));
        draw(arc, if is_side { 0.65 } else { 1.0 }, !is_side);
    }
    if let (Reach::Bullseye { width, .. }, Some(last)) = (piece.reach, bands.last()) {
        let corner = |(side, reach): (f64, f64)| {
            mat.screen(piece.pose.to_table(piece.shape.beyond(0.0, reach) + Point::new(side * width / 2.0, 0.0)))
        };
        let corners = [(-1.0, 0.0), (1.0, 0.0), (1.0, last.reach), (-1.0, last.reach)].map(corner);
        lane(&painter, corners.into(), ink(piece.colour));
    }
}
