//! What the tray holds, and what comes of taking each thing from it.

use std::sync::Arc;

use rangeband_geometry::{Point, Pose};
use rangeband_text::{fold, name_of, tr};
use rangeband_xwing::{
    BombId, BombKind, Card, CardRef, Faction, Piece, Pilot, Rearranging, Role, Ship, Side, Slot, TableEdge, Upgrade,
    View,
};

use super::{Board, Item, library};
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::games::xwing::window::scene::{bombs, debris};

/// How many of each side's ships are in sight before the rest are asked for.
const FIRST_SHIPS: usize = 4;
const FIRST_PIECES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
enum Thing {
    Pilot(&'static Pilot),
    Reinforcement,
    /// A ship of the mission's own.
    Token(Piece),
    Object(u8),
    Asteroid(u8),
    Bomb(&'static Upgrade),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub name: String,
    /// A pilot's ship and skill.
    pub note: String,
    pub picture: String,
    /// In millimetres.
    pub size: Point,
    /// Only a ship has one.
    pub side: Option<Side>,
    thing: Thing,
}

/// The sides that could take a ship of this faction: those that fly it, or else one that has no ships yet.
fn sides_for(view: &View, faction: Faction) -> Vec<Side> {
    let is_empty = |side: &Side| view.ships.iter().all(|ship| (ship.side, ship.role) != (*side, Role::Squad));
    let flying = Vec::from_iter(Side::BOTH.into_iter().filter(|side| view.factions[side.index()] == faction));
    if flying.is_empty() { Vec::from_iter(Side::BOTH.into_iter().rev().find(is_empty)) } else { flying }
}

fn of_pilot(pilot: &'static Pilot, side: Side) -> Option<Tile> {
    let kind = library().cards.ship(&pilot.ship)?;
    Some(Tile {
        name: name_of(&pilot.name),
        note: tr!("xw-position-ship", ship = name_of(&kind.name), skill = pilot.skill),
        picture: pictures::of_ship_type(kind, pilot.faction),
        size: Point::new(kind.size.width(), kind.size.length()),
        side: Some(side),
        thing: Thing::Pilot(pilot),
    })
}

/// The plainest pilot that a faction has for a ship, who stands for the ship until another is chosen.
pub fn usual_pilot(ship: &str, faction: Faction) -> Option<&'static Pilot> {
    let pilots = library().cards.pilots.iter().filter(|pilot| pilot.ship == ship && pilot.faction == faction);
    pilots.min_by_key(|pilot| (pilot.unique, pilot.cost)).map(Arc::as_ref)
}

fn ships(faction: Faction, side: Side) -> impl Iterator<Item = Tile> {
    library().cards.ships.iter().filter_map(move |kind| {
        let tile = of_pilot(usual_pilot(&kind.id, faction)?, side)?;
        Some(Tile { name: name_of(&kind.name), note: tile.name.clone(), ..tile })
    })
}

/// The mission's own pieces, then the asteroids, then the bombs.
fn pieces(view: &View) -> [Vec<Tile>; 3] {
    let tile = |name, picture: &str, width: f64, thing| Tile {
        name,
        note: String::new(),
        picture: picture.to_owned(),
        size: Point::new(width, width),
        side: None,
        thing,
    };
    let objects = view.mission.objects.iter().zip(0..).map(|(it, kind)| {
        tile(name_of(&it.name), pictures::named(&it.picture, "xwing/object"), it.width.into(), Thing::Object(kind))
    });
    let tokens = view.ships.iter().filter(|ship| matches!(ship.role, Role::Token(_)) && ship.pose.is_none());
    let tokens = tokens.map(|ship| {
        let thing = Thing::Token(Piece::Ship(ship.id));
        tile(name_of(&ship.pilot.name), &pictures::of_ship(view, ship), ship.size().length(), thing)
    });
    let recruits = Side::BOTH.into_iter().filter_map(|side| {
        let pilot = of_pilot(library().cards.pilot(&view.mission.side(side).reinforcements.as_ref()?.pilot)?, side)?;
        Some(Tile {
            name: tr!("xw-position-reinforcement"),
            note: pilot.name.clone(),
            thing: Thing::Reinforcement,
            ..pilot
        })
    });
    let asteroids = debris::shipped_obstacles().iter().zip(0..).map(|(art, shape)| {
        tile(text::shipped_obstacle_name(shape.into()), &art.source, art.width.into(), Thing::Asteroid(shape))
    });
    let bombs = library().cards.upgrades.iter().filter(|card| card.slot == Slot::Bomb).filter_map(|card| {
        let (picture, width) = bombs::picture_of(BombKind::dropped_by(&card.abilities)?, &card.id);
        Some(tile(name_of(&card.name), picture, width, Thing::Bomb(card)))
    });
    [objects.chain(tokens).chain(recruits).collect(), asteroids.collect(), bombs.collect()]
}

/// A row for each side, and one of other pieces.
pub fn first(view: &View) -> Vec<Tile> {
    let rows = Side::BOTH.map(|side| ships(view.factions[side.index()], side).take(FIRST_SHIPS));
    let kinds = pieces(view);
    let others = (0..FIRST_PIECES).flat_map(|nth| kinds.iter().filter_map(move |kind| kind.get(nth)));
    rows.into_iter().flatten().chain(others.take(FIRST_PIECES).cloned()).collect()
}

pub fn all(view: &View) -> Vec<Tile> {
    let of_faction = |faction| sides_for(view, faction).into_iter().flat_map(move |side| ships(faction, side));
    Faction::ALL.into_iter().flat_map(of_faction).chain(pieces(view).into_iter().flatten()).collect()
}

/// The pilots and the pieces that have each word in their name, or in their ship's.
pub fn matching(view: &View, search: &str) -> Vec<Tile> {
    let (sides, search) = (Faction::ALL.map(|faction| sides_for(view, faction)), fold(search));
    let pilots = library().cards.pilots.iter();
    let pilots =
        pilots.flat_map(|pilot| sides[pilot.faction as usize].iter().filter_map(|&side| of_pilot(pilot, side)));
    let matches = |tile: &Tile| {
        let words = fold(&format!("{} {}", tile.name, tile.note));
        search.split_whitespace().all(|word| words.contains(word))
    };
    pilots.chain(pieces(view).into_iter().flatten()).filter(matches).collect()
}

impl Tile {
    /// A ship faces away from its own edge.
    pub fn heading(&self, view: &View) -> f64 {
        let fixed = |piece| view.fixed_facing(piece);
        let heading = match self.thing {
            Thing::Object(kind) => view.objects_of(kind).next().and_then(|it| fixed(Piece::Object(it.id))),
            Thing::Token(piece) => fixed(piece),
            _ => self.side.map(|side| TableEdge::of(side).inwards()),
        };
        heading.unwrap_or(0.0)
    }

    /// Puts it on the table, at this spot or else at a free one, and selects it.
    pub fn bring(&self, board: &mut Board, at: Option<Point>) {
        let (view, reach) = (board.view, (self.size.x.max(self.size.y) / 2.0).ceil());
        let within = |at: f64, side: f64| at.clamp(reach, (side - reach).floor()).round();
        let pose =
            at.map(|at| Pose::new(within(at.x, view.table.width), within(at.y, view.table.depth), self.heading(view)));
        let brought = board.change(|it| {
            let piece = match self.thing {
                Thing::Pilot(pilot) => it.add_ship(self.side?, pilot, pose),
                Thing::Reinforcement => it.add_reinforcement(self.side?, pose),
                Thing::Token(piece) => it.bring(piece, pose),
                Thing::Object(kind) => it.add_object(kind, pose),
                Thing::Asteroid(shape) => it.add_asteroid(shape, pose),
                Thing::Bomb(card) => {
                    let middle = Pose::new((view.table.width / 2.0).round(), (view.table.depth / 2.0).round(), 0.0);
                    return drop_bomb(it, card, pose.unwrap_or(middle)).map(Item::Bomb);
                }
            };
            piece.map(Item::Piece)
        });
        match (brought, &self.thing) {
            (Some(item), _) => board.selected = Some(item),
            (None, Thing::Bomb(_)) => board.refusal = Some(tr!("xw-position-no-bomber", card = &self.name)),
            (None, _) => board.refusal = Some(tr!("xw-position-no-more", piece = &self.name)),
        }
    }
}

/// A bomb belongs to the card that dropped it. That is the nearest ship's which has such a card, or else has room for one.
pub fn drop_bomb(it: &mut Rearranging, bomb: &Upgrade, pose: Pose) -> Option<BombId> {
    let (view, cards) = (it.view.clone(), &library().cards);
    let mut ships = Vec::from_iter(view.ships.iter().filter(|ship| ship.role == Role::Squad));
    ships.sort_by_key(|ship| ship.pose.map_or(u32::MAX, |at| at.centre().distance(pose.centre()) as u32));
    let copy = |ship: &Ship, is_unused: bool| {
        let copies = ship.upgrades.iter().zip(0..).filter(|(fitted, _)| fitted.card.id == bomb.id);
        let mut copies = copies.map(|it| ship.card_ref(Card::Upgrade(it.1)));
        copies.find(|&card| !is_unused || view.bombs.iter().all(|it| it.card != card))
    };
    let fit = |ship: &&Ship| {
        let nth = view.place_in_list(Piece::Ship(ship.id));
        let squad = it.file.force(ship.side).squad(ship.side, &view.mission, library()).ok()?;
        let slots = squad.slots(nth, cards).into_iter();
        (slots.filter(|slot| slot.slot == bomb.slot && slot.upgrade.is_none()).count() >= bomb.slots_filled())
            .then_some((ship.id, ship.side, nth))
    };
    let card = match [true, false].into_iter().find_map(|is_unused| ships.iter().find_map(|ship| copy(ship, is_unused)))
    {
        Some(card) => card,
        None => {
            let (ship, side, nth) = ships.iter().find_map(fit)?;
            let upgrades = &mut it.squad(side)?.ships[nth].upgrades;
            upgrades.push(bomb.id.clone());
            CardRef { ship, card: Card::Upgrade(upgrades.len() as u8 - 1) }
        }
    };
    it.drop_bomb(card, pose)
}

/// The name of a side's tile, where both sides have the same.
pub fn label(view: &View, tile: &Tile) -> String {
    match tile.side.filter(|_| view.factions[0] == view.factions[1]) {
        Some(side) => tr!("xw-detail", name = text::side_name(view, side), text = &tile.name),
        None => tile.name.clone(),
    }
}
