//! What is mended between two missions, and by whom (S-N2, S-N3).

use serde::{Deserialize, Serialize};

use super::{LogEntry, NextMission};
use crate::{Element, MemberId, PerZone, Set, Setup, Ship, Station, Tile, Zone};

pub const REPAIRS_A_ZONE: usize = 2;

/// All that outlasts a mission (S-N2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Damage {
    pub tiles: PerZone<Set<Tile>>,
    pub disabled_squads: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repair {
    Tile(Zone, Tile),
    Squad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum RepairRefusal {
    NotBetweenMissions,
    TurnOf(MemberId),
    AllDone,
    NotDamaged,
    ZoneHadItsTwo(Zone),
    /// The crew cannot fly on before each member has had a turn.
    Unfinished,
    NoLocker,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Repairs {
    pub before: Damage,
    /// By member. One who was knocked out only recovers.
    pub knocked_out: Vec<bool>,
    /// The turns so far. `None` is a pass.
    pub done: Vec<(MemberId, Option<Repair>)>,
}

impl Damage {
    /// How the next mission starts (S-N4, S-N5).
    pub(super) fn setup(self, lone_squad: Station) -> Setup {
        let stored_squads = match self.disabled_squads {
            0 => None,
            1 => Some(Set::only(lone_squad)),
            _ => Some(Set::NONE),
        };
        Setup { carried_damage: self.tiles, stored_squads, ..Setup::default() }
    }

    /// How much a repair is worth to the missions to come. A crowded zone is the nearest to losing the ship.
    fn urgency(self, repair: Repair) -> u8 {
        let Repair::Tile(zone, tile) = repair else { return if self.disabled_squads > 1 { 18 } else { 8 } };
        let harm = match tile {
            Tile::Structure => 30,
            Tile::UpperWeapon => 10,
            Tile::Gravolift | Tile::Reactor => 6 + 2 * u8::from(zone == Zone::White),
            Tile::Shield => 6,
            Tile::LowerWeapon => 4,
        };
        harm + 3 * self.tiles[zone].len()
    }

    /// Whether a cautious crew would rather go home: one ordinary attack could finish a zone.
    pub(crate) fn is_grave(self) -> bool {
        Zone::ALL.iter().any(|&zone| self.tiles[zone].len() > 3 || self.tiles[zone].has(Tile::Structure))
    }
}

impl Repairs {
    pub(super) fn after(entry: &LogEntry) -> Self {
        let disabled_squads = entry.tally().squads.unsigned_abs().min(Ship::LOCKERS.len() as u32) as u8;
        Self {
            before: Damage { tiles: entry.end.ship.tiles, disabled_squads },
            knocked_out: entry.end.crew.iter().map(|member| member.knocked_out).collect(),
            done: Vec::new(),
        }
    }

    /// The damage that has not been repaired.
    pub fn left(&self) -> Damage {
        let mut damage = self.before;
        for repair in self.made() {
            match repair {
                Repair::Tile(zone, tile) => damage.tiles[zone].remove(tile),
                Repair::Squad => damage.disabled_squads = damage.disabled_squads.saturating_sub(1),
            }
        }
        damage
    }

    pub fn made(&self) -> impl Iterator<Item = Repair> + Clone {
        self.done.iter().filter_map(|&(_, repair)| repair)
    }

    /// How many tiles this zone has had removed.
    pub fn made_in(&self, zone: Zone) -> usize {
        self.made().filter(|repair| matches!(*repair, Repair::Tile(it, _) if it == zone)).count()
    }

    /// Whose turn it is. Nobody is asked once there is nothing more that may be repaired.
    pub fn next(&self) -> Option<MemberId> {
        let first = self.done.last().map_or(0, |(member, _)| member.index() + 1);
        let member = (first..self.knocked_out.len()).find(|&member| !self.knocked_out[member])?;
        self.choices().next().map(|_| MemberId(member as u8))
    }

    /// Whether the member whose turn it is may do this. A pass is always allowed.
    pub fn allows(&self, repair: Option<Repair>) -> Result<(), RepairRefusal> {
        let left = self.left();
        match repair {
            Some(Repair::Squad) if left.disabled_squads == 0 => Err(RepairRefusal::NotDamaged),
            Some(Repair::Tile(zone, tile)) if !left.tiles[zone].has(tile) => Err(RepairRefusal::NotDamaged),
            Some(Repair::Tile(zone, _)) if self.made_in(zone) >= REPAIRS_A_ZONE => {
                Err(RepairRefusal::ZoneHadItsTwo(zone))
            }
            _ => Ok(()),
        }
    }

    pub fn choices(&self) -> impl Iterator<Item = Repair> {
        let tiles = Zone::ALL.iter().flat_map(|&zone| Tile::ALL.iter().map(move |&tile| Repair::Tile(zone, tile)));
        tiles.chain([Repair::Squad]).filter(|&repair| self.allows(Some(repair)).is_ok())
    }

    /// The repair that the ship needs most.
    pub fn most_urgent(&self) -> Option<Repair> {
        let left = self.left();
        self.choices().max_by_key(|&repair| left.urgency(repair))
    }

    pub fn may_fly_on(&self, next: NextMission) -> Result<(), RepairRefusal> {
        match self.next() {
            Some(_) => Err(RepairRefusal::Unfinished),
            None if !Ship::LOCKERS.contains(&next.lone_squad) => Err(RepairRefusal::NoLocker),
            None => Ok(()),
        }
    }
}
