//! What the camera is asked to show: the zone in a set-up, and then as much of the fight as can be seen in full.

use bevy::prelude::{Local, Res};
use egui::{Rect, Vec2, pos2};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::Mat;
use rangeband_xwing::{BAND_WIDTH, Choice, Decision, Event, Phase, Piece, Ship, ShipId, Side, View};

use super::ranges::FARTHEST_BAND;
use super::strip::Detail;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

/// In millimetres: room for a ship's tabs, and for a boost or a barrel roll.
pub(super) const TABS: f32 = 8.0;
const ELBOW_ROOM: f32 = 85.0;
const TOKEN_ROOM: f32 = 45.0;
/// A ship that is being planned for shows what lies ahead of it, before what lies behind.
const LOOK_AHEAD: [f64; 2] = [180.0, 260.0];

/// The rectangles here are on the table, in millimetres.
fn around(points: impl IntoIterator<Item = Point>) -> Rect {
    points.into_iter().fold(Rect::NOTHING, |all, point| all | Rect::from_pos(pos2(point.x as f32, point.y as f32)))
}

fn base(ship: &Ship, pose: Pose) -> Rect {
    around(ship.size().base(pose).points().iter().copied())
}

fn area_of(view: &View, piece: Piece, pose: Pose) -> Rect {
    let outline = |points: &[Point]| around(points.iter().map(|&point| pose.to_table(point)));
    match piece {
        Piece::Ship(id) => base(&view[id], pose).expand(TABS),
        Piece::Object(id) => outline(view.objects[id.index()].shape.points()),
        Piece::Asteroid(id) => outline(view.asteroids[id.index()].shape.points()),
    }
}

/// Two opposite corners of the room that a piece takes, if it is on the table.
pub fn corners_of(view: &View, piece: Piece) -> impl Iterator<Item = Point> + use<> {
    corners(view.pose_of(piece).map(|pose| area_of(view, piece, pose)))
}

fn corners(area: Option<Rect>) -> impl Iterator<Item = Point> {
    area.into_iter().flat_map(|it| [it.min, it.max]).map(|at| Point::new(at.x.into(), at.y.into()))
}

/// Where on the mat a bomb's place or an obstacle is picked.
fn spots_of(view: &View, choice: Choice) -> Vec<Point> {
    match choice {
        Choice::Drop(landing) => view.tokens_of(landing).iter().map(|it| it.pose.centre()).collect(),
        Choice::Obstacle(id) => Vec::from_iter(view.pose_of(Piece::Asteroid(id)).map(|it| it.centre())),
        _ => Vec::new(),
    }
}

/// The objects that will leave the table at the end of this round.
fn escaping(view: &View) -> impl Iterator<Item = Rect> {
    let leaving = view.objects.iter().filter(|object| view.advance(object.id).is_some_and(|it| it.escapes));
    leaving.filter_map(|object| Some(area_of(view, Piece::Object(object.id), object.pose?).expand(TABS)))
}

pub(super) fn ship_area(view: &View, id: ShipId) -> Option<Rect> {
    Some(base(view.ship(id)?, view.ship(id)?.pose?))
}

pub(super) fn gap(one: Rect, other: Rect) -> f32 {
    ((one.center() - other.center()).abs() - (one.size() + other.size()) / 2.0).max(Vec2::ZERO).length()
}

/// The two enemies that are nearest to each other.
pub(super) fn front_line(view: &View) -> Option<[Rect; 2]> {
    let areas = |side| Vec::from_iter(view.flying(side).filter_map(|ship| ship_area(view, ship.id)));
    let (ours, theirs) = (areas(Side::First), areas(Side::Second));
    let pairs = ours.iter().flat_map(|&one| theirs.iter().map(move |&other| [one, other]));
    pairs.min_by(|a, b| gap(a[0], a[1]).total_cmp(&gap(b[0], b[1])))
}

/// What is going on.
#[derive(Clone, Debug)]
pub struct Action {
    /// It is shown, however far the camera must draw back.
    pub needed: Rect,
    /// These come before any other piece, as far as they fit.
    pub wanted: Vec<Rect>,
    /// The nearest enemy of a ship that is being planned for.
    pub enemy: Option<Rect>,
}

impl Action {
    /// A ship's turn, in which it may fire at these.
    pub fn of_ship(view: &View, ship: ShipId, targets: impl IntoIterator<Item = ShipId>) -> Option<Self> {
        let mut needed = ship_area(view, ship)?;
        let mut wanted = Vec::from_iter(targets.into_iter().filter_map(|target| ship_area(view, target)));
        wanted.sort_by_key(|&target| gap(needed, target) as u32);
        wanted.push(needed.expand(if view.phase == Phase::Activation { ELBOW_ROOM } else { TABS }));
        // The ships that the mission turns on come before the nearer ones.
        let vital = view.ships.iter().filter(|it| view.is_vital(it)).filter_map(|it| ship_area(view, it.id));
        wanted.extend(escaping(view).chain(vital.map(|area| area.expand(TABS))));
        let mut enemy = None;
        if let Some(pose) = view[ship].pose.filter(|_| view.phase == Phase::Planning) {
            let enemies = view.flying(view[ship].side.other()).filter_map(|it| ship_area(view, it.id));
            enemy = enemies.min_by_key(|&it| gap(needed, it) as u32).map(|it| it.expand(TABS));
            wanted.extend(
                enemy.into_iter().chain(LOOK_AHEAD.map(|ahead| around([pose.to_table(Point::new(0.0, ahead))]))),
            );
            // This is the last plan that can stop them.
            needed = escaping(view).fold(needed, Rect::union);
        }
        Some(Self { needed, wanted, enemy })
    }

    /// With room for a token at each of these spots.
    fn showing(self, spots: impl IntoIterator<Item = Point>) -> Self {
        let areas = spots.into_iter().map(|spot| around([spot]).expand(TOKEN_ROOM));
        Self { needed: areas.fold(self.needed, Rect::union), ..self }
    }

    fn of_areas(areas: impl IntoIterator<Item = Rect>) -> Option<Self> {
        areas.into_iter().reduce(Rect::union).map(|needed| Self {
            needed,
            wanted: vec![needed.expand(TABS)],
            enemy: None,
        })
    }

    /// Nothing here may depend on what is pointed at, or the mat would move from under the pointer.
    fn now(table: &Table, preview: &Preview) -> Option<Self> {
        let view = table.view();
        let watched = table.playing_event().and_then(|playing| match playing.event {
            Event::Moved { ship, flight, .. } => {
                Self::of_areas([flight.from, flight.to].map(|at| base(&view[ship], at)))
            }
            Event::ObjectMoved { object, advance } => {
                Self::of_areas([advance.from, advance.to].map(|at| area_of(view, Piece::Object(object), at)))
            }
            Event::ObjectEscaped { object } | Event::ObjectTaken { object, .. } => {
                let piece = Piece::Object(object);
                Self::of_areas(playing.before.pose_of(piece).map(|at| area_of(view, piece, at)))
            }
            Event::ObstacleRemoved { asteroid } => {
                let centre = playing.before.pose_of(Piece::Asteroid(asteroid))?.centre();
                Self::of_areas([around([centre]).expand(BAND_WIDTH as f32)])
            }
            Event::BombExploded { card, nth, .. } => {
                let bomb = playing.before.exploding(card, nth)?;
                Self::of_areas([around([bomb.pose.centre()]).expand(BAND_WIDTH as f32)])
            }
            Event::Destroyed { ship, .. } | Event::DamageDealt { ship, .. } | Event::ShieldLost { ship, .. } => {
                Self::of_areas(ship_area(&playing.before, ship))
            }
            _ => None,
        });
        let attack = || {
            let shot = view.attack.as_ref()?.shot;
            Self::of_areas([shot.attacker, shot.target].into_iter().filter_map(|ship| ship_area(view, ship)))
        };
        let decided = || match table.decision()?.1 {
            Decision::Plan { .. } => Self::of_ship(view, preview.focus?, []),
            Decision::Act { ship, options, .. } => {
                let legal = options.iter().filter(|it| it.barred.is_none() && !table.is_real_table());
                let lockable = legal.filter_map(|it| {
                    if let rangeband_xwing::Action::Lock(enemy) = it.action { Some(enemy) } else { None }
                });
                Self::of_ship(
                    view,
                    *ship,
                    lockable.min_by_key(|&enemy| view.range(*ship, enemy).map(|it| it.line.length as u32)),
                )
            }
            Decision::Attack { ship, options, .. } => {
                Self::of_ship(view, *ship, options.iter().filter(|it| it.barred.is_none()).map(|it| it.target))
            }
            Decision::Order { ships, .. } | Decision::PassRole { ships, .. } => {
                Self::of_ship(view, ships.iter().next()?, ships.iter())
            }
            Decision::UseCard { card, ships, .. } => {
                let bomb = view.bomb_going_off().map(|it| it.pose.centre());
                Some(Self::of_ship(view, card.ship, ships.iter())?.showing(bomb))
            }
            Decision::Choose { about, options, .. } => {
                let spots = options.iter().flat_map(|&it| spots_of(view, it));
                Some(Self::of_ship(view, about.ship()?, [])?.showing(spots))
            }
            _ => None,
        };
        watched.or_else(attack).or_else(decided).or_else(|| Self::of_ship(view, view.active?, []))
    }
}

/// The part of the table to show in `room` points. The `last` such part is kept for as long as it holds the action.
pub fn frame(view: &View, action: Option<Action>, room: Vec2, last: Option<Rect>) -> Option<Rect> {
    let fits = |area: Rect, scale: f32| (area.size() * scale - room).max_elem() <= 0.0;
    let is_full = |area: &Rect| fits(*area, Detail::FULL_FROM);
    let placed = view.all_pieces().filter(|piece| !matches!(piece, Piece::Asteroid(_)));
    let mut pieces = Vec::from_iter(placed.filter_map(|it| Some((it, area_of(view, it, view.pose_of(it)?)))));
    let ships = pieces.iter().filter(|it| it.0.ship().is_some()).map(|it| it.1).reduce(Rect::union)?;
    let front = front_line(view);
    let is_fight = front.is_some_and(|[one, other]| gap(one, other) <= f32::from(FARTHEST_BAND) * BAND_WIDTH as f32);
    let Action { needed, wanted, enemy } = match (action, last.filter(is_full)) {
        (Some(action), _) => action,
        (None, Some(last)) if !is_full(&ships) && !view.is_over() => return Some(last),
        (None, _) if is_fight && !view.is_over() => Action::of_areas(front?)?,
        (None, _) => Action::of_areas([ships])?,
    };
    // While the sides close in, seeing them both is worth some detail.
    let both = [Some(ships), enemy].into_iter().flatten().map(|it| it | needed).find(|&it| fits(it, Detail::BARS_FROM));
    if let Some(both) = both.filter(|both| !is_fight && !is_full(both)) {
        return Some(both);
    }
    let grow = |area: Rect, more: Rect| Some(area | more).filter(is_full).unwrap_or(area);
    let core = grow(wanted.into_iter().fold(needed, grow), ships);
    if let Some(last) = last.filter(|last| is_full(last) && last.contains_rect(core)) {
        return Some(last);
    }
    pieces.sort_by_key(|&(piece, area)| gap(needed, area) as u32 * if piece.ship().is_some() { 1 } else { 2 });
    let shown = pieces.iter().map(|it| it.1).fold(core, grow);
    // What room is left goes towards the ships that are out of sight.
    let steps = (1..=10u8).map(|step| shown.lerp_towards(&(shown | ships), f32::from(step) / 10.0));
    Some(steps.take_while(is_full).last().unwrap_or(shown))
}

/// The camera starts afresh when any of this changes.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    round: u16,
    phase: Phase,
    /// The decision for which pieces are being placed.
    placing: Option<u64>,
    /// It is heeded only in planning. Later, panels come and go with each ship, and the camera would never rest.
    room: Option<Vec2>,
}

#[derive(Default)]
pub struct LastFrame(Option<(Rect, Moment)>);

/// It runs after all else that asks for the camera, so as to know how much room is left.
pub fn keep_action_in_sight(mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>, mut last: Local<LastFrame>) {
    let (view, is_placing) = (table.view(), !preview.drafted.is_empty());
    let room = mat.room();
    let moment = Moment {
        round: view.round,
        phase: view.phase,
        placing: is_placing.then(|| table.revision()),
        room: (view.phase == Phase::Planning).then_some(room),
    };
    let kept = last.0.filter(|last| last.1 == moment).map(|last| last.0);
    let shown = if is_placing {
        // The zones narrow to those of the piece that is pointed at, so all that were ever shown stay in sight.
        let zones = preview.zones.iter().flat_map(|zones| &zones.allowed).map(|zone| around([zone.min, zone.max]));
        let pieces = preview.drafted.iter().map(|&(piece, pose, _)| area_of(view, piece, pose));
        let placed = view.all_pieces().filter_map(|piece| Some(area_of(view, piece, view.pose_of(piece)?)));
        zones.chain(pieces).chain(placed.filter(|_| view.phase == Phase::Setup)).chain(kept).reduce(Rect::union)
    } else if view.phase == Phase::Setup {
        None
    } else {
        let (asked, action) = (Action::of_areas(mat.asked_for().map(around)), Action::now(&table, &preview));
        let action = match (action, asked) {
            (Some(action), Some(asked)) => Some(Action { needed: action.needed | asked.needed, ..action }),
            (action, asked) => action.or(asked),
        };
        let kept = kept.or(last.0.filter(|last| action.is_none() && last.1.placing.is_none()).map(|last| last.0));
        frame(view, action, room, kept)
    };
    last.0 = shown.map(|shown| (shown, moment));
    mat.keep_in_sight(corners(shown));
}
