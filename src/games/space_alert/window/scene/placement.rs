//! Where threats and figures stand, so that none lies on another.

use egui::{Pos2, Rect, Vec2, vec2};
use rangeband_space_alert::{Body, Element, Lane, Mission, State, Station, Threat, ThreatId};

use super::diagram;
use super::pieces::{Kind, Piece};

const COMMON: f32 = 80.0;
const SERIOUS: f32 = 92.0;
const MARKER: f32 = 22.0;
/// From the middle of a trajectory to a threat beside it.
const CLEARANCE: f32 = 25.0;
/// Threats get smaller in these steps, until all of them have room.
const SCALES: [f32; 5] = [1.0, 0.85, 0.7, 0.55, 0.3];
const LARGEST_PAWN: f32 = 54.0;
const LARGEST_INTRUDER: f32 = 70.0;

/// Each threat that has a square, on its trajectory or beside it.
pub fn threats(mission: &Mission, square_of: impl Fn(ThreatId) -> Option<u8>) -> Vec<(Piece, Pos2)> {
    let mut placed: Vec<(Piece, Pos2)> = Vec::new();
    for scale in SCALES {
        placed.clear();
        let mut all_have_room = true;
        for (id, threat) in mission.numbered() {
            let Some(square) = square_of(id) else { continue };
            let is_inside = threat.lane == Lane::Internal;
            let width =
                if is_inside { MARKER } else { (scale * if threat.card.serious { SERIOUS } else { COMMON }).round() };
            let piece = Piece { kind: Kind::Threat(id), width };
            let is_free = |at: &Pos2| placed.iter().all(|(it, there)| !it.room(*there).intersects(piece.room(*at)));
            let place = |is_wanted: &dyn Fn(&Pos2) -> bool| match is_inside {
                true => places_inside(mission, square).find(|at| is_wanted(at)),
                false => places_outside(mission, threat, square, width).find(|at| is_wanted(at)),
            };
            let free = place(&is_free);
            all_have_room &= free.is_some();
            placed.extend(free.or_else(|| place(&|_| true)).map(|at| (piece, at)));
        }
        if all_have_room {
            break;
        }
    }
    placed
}

/// The best first: at the head of the trajectory, then level with the square, and then ever further from it.
fn places_outside(mission: &Mission, threat: &Threat, square: u8, width: f32) -> impl Iterator<Item = Pos2> {
    let (home, sky) = (diagram::square(threat.lane, square), diagram::SKY.shrink(width / 2.0));
    let head = home - vec2(0.0, width / 2.0 + diagram::SQUARE_PITCH / 2.0 + 2.0);
    let is_at_head = square >= mission.trajectory(threat.lane).length() && sky.contains(head);
    let aside = (CLEARANCE + width / 2.0) * if threat.lane == Lane::Blue { 1.0 } else { -1.0 };
    let drops = (0..48u8).map(|step| f32::from(step) * 8.0).flat_map(|drop| [drop, -drop]);
    let beside = drops.flat_map(move |drop| [aside, -aside].map(|aside| sky.clamp(home + vec2(aside, drop))));
    is_at_head.then_some(head).into_iter().chain(beside)
}

/// On the square unless it has a letter, and otherwise in a row above it.
fn places_inside(mission: &Mission, square: u8) -> impl Iterator<Item = Pos2> {
    let home = diagram::square(Lane::Internal, square);
    let is_blank = mission.trajectory(Lane::Internal).mark(square.max(1)).is_none();
    let steps = (0..20u8).map(|step| f32::from(step) * (MARKER + 1.0)).flat_map(|step| [-step, step]);
    let above =
        steps.map(move |step| home + vec2(step, -MARKER - 3.0)).filter(|at| diagram::INSIDE.x_range().contains(at.x));
    is_blank.then_some(home).into_iter().chain(above)
}

/// The crew, and the internal threats that are in sight, in their stations.
pub fn figures(mission: &Mission, state: &State, is_in_sight: impl Fn(ThreatId) -> bool) -> Vec<(Piece, Pos2)> {
    let mut aboard = Vec::from_iter(state.members().zip(&state.crew).map(|(id, it)| (Kind::Crew(id), it.station)));
    let mut placed = Vec::new();
    for (id, threat) in mission.numbered().filter(|&(id, threat)| threat.card.is_internal() && is_in_sight(id)) {
        if threat.card.body == Body::Breach {
            let at = diagram::BREACH + vec2(0.0, 54.0 * placed.len() as f32);
            placed.push((Piece { kind: Kind::Intruder(id, 0), width: 52.0 }, at));
        } else {
            // One that has just been cleared from its last station fades where it began.
            let now = state.threats.get(id.index()).map(|state| state.stations).filter(|it| !it.is_empty());
            let stations = now.unwrap_or(threat.card.stations).iter().zip(0..);
            aboard.extend(stations.map(|(station, index)| (Kind::Intruder(id, index), Some(station))));
        }
    }
    for station in Station::ALL.iter().copied().map(Some).chain([None]) {
        let here = Vec::from_iter(aboard.iter().filter(|(_, at)| *at == station).map(|&(kind, _)| kind));
        let floor = station.map_or(Rect::from_center_size(diagram::PILOT, Vec2::splat(40.0)), diagram::floor);
        placed.extend(share(floor, &here));
    }
    placed
}

/// Gives each figure a cell of a grid on the floor.
fn share(floor: Rect, figures: &[Kind]) -> impl Iterator<Item = (Piece, Pos2)> {
    let rows = match figures.len() {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    };
    let columns = figures.len().div_ceil(rows).max(1);
    let cell = floor.size() / vec2(columns as f32, rows as f32);
    figures.iter().enumerate().map(move |(index, &kind)| {
        let (row, column) = (index / columns, index % columns);
        let missing = ((row + 1) * columns).saturating_sub(figures.len());
        let at = floor.min + cell * vec2(column as f32 + 0.5 + missing as f32 / 2.0, row as f32 + 0.5);
        let largest = if matches!(kind, Kind::Crew(_)) { LARGEST_PAWN } else { LARGEST_INTRUDER };
        let fitting = ((cell - Vec2::splat(0.5)) / kind.shape()).min_elem();
        (Piece { kind, width: fitting.min(largest).floor() }, at)
    })
}
