//! Changing a scenario file's mission, in the shortest form that says the change.

use rangeband_core::same_word;
use rangeband_geometry::Pose;

use super::{Origin, Rearranging};
use crate::mission::place_of;
use crate::{
    Event, Force, Held, Library, Mission, Piece, Pieces, Role, Rules, ScenarioFile, Setup, Side, Squad, Start, View,
    Zone, ZoneFor,
};

impl Force {
    /// A ready-made squad goes by its id.
    pub fn of(squad: Squad, library: &Library) -> Self {
        let ready = library.squads.iter().find(|ready| ready.squad == squad);
        ready.map_or(Self::Squad(squad), |ready| Self::Ready(ready.id.clone()))
    }
}

impl Rules {
    /// A variant of a shipped mission keeps that one's words.
    pub(super) fn own(mission: Mission) -> Self {
        Self::Own(Box::new(Mission { words_of: mission.id, id: String::new(), ..mission }))
    }
}

impl ScenarioFile {
    pub fn force(&self, side: Side) -> &Force {
        [&self.rebel, &self.imperial][side.index()]
    }

    pub fn set_force(&mut self, side: Side, force: Force) {
        *if side == Side::First { &mut self.rebel } else { &mut self.imperial } = force;
    }

    /// If the side is on the table, a pilot who stays in its squad keeps that ship's place and state.
    pub fn change_force(&mut self, library: &Library, side: Side, force: Force) {
        let is_placed = self.positions.under_way.is_some() || !self.positions.squad_mut(side).is_empty();
        let wanted = self.mission_in_force(library).and_then(|mission| force.squad(side, &mission, library).ok());
        let listed = wanted
            .clone()
            .filter(|_| is_placed)
            .and_then(|squad| self.rearrange(library, |it| it.swap_ships(side, squad)));
        self.set_force(side, listed.filter(|it| Some(it) != wanted.as_ref()).map_or(force, Force::Squad));
    }

    /// The mission with the numbers that the file gives it, unchecked. `None` if there is no such mission.
    pub fn mission_in_force(&self, library: &Library) -> Option<Mission> {
        let (mut mission, (numbers, at)) = (self.usual_mission(library)?, self.numbers());
        mission.set_numbers(numbers, &at);
        Some(mission)
    }

    fn usual_mission(&self, library: &Library) -> Option<Mission> {
        let mut mission = self.chosen_rules(library).ok()?;
        if [&self.rebel, &self.imperial] == [&Force::Printed; 2] {
            mission.use_printed_numbers();
        }
        Some(mission)
    }

    /// Plays a shipped mission as it comes. A printed squad that it lacks is written out.
    pub fn choose_mission(&mut self, library: &Library, chosen: &Mission) {
        let before = self.mission_in_force(library);
        for side in Side::BOTH.into_iter().filter(|&side| chosen.side(side).printed.is_none()) {
            let printed = before.as_ref().and_then(|it| it.side(side).printed.clone());
            if let Some(squad) = printed.filter(|_| *self.force(side) == Force::Printed) {
                self.set_force(side, Force::Squad(squad));
            }
        }
        self.asteroids = match self.positions.asteroids.len() {
            0 => self.asteroids.filter(|_| chosen.asteroids == 0),
            fixed => Some(fixed as u8),
        };
        (self.rules, self.dogfight) = (Some(Rules::Ready(chosen.id.clone())), None);
        self.mission.clear();
    }

    /// Takes a changed [`ScenarioFile::mission_in_force`]. Its numbers are listed beside the rules, which are written
    /// out only if something else differs from the shipped mission.
    pub fn set_mission(&mut self, library: &Library, mut changed: Mission) {
        let (Ok(declared), Some(usual), Some(before)) =
            (self.chosen_rules(library), self.usual_mission(library), self.mission_in_force(library))
        else {
            return;
        };
        let listed = self.dogfight.as_mut().unwrap_or(&mut self.mission);
        for (place, was) in before.numbers.iter().enumerate() {
            let kept = place_of(&changed.numbers, &was.id, |it| &it.id).map(|place| &mut changed.numbers[place].value);
            let value = kept.map(|value| std::mem::replace(value, declared.numbers[place].value.clone()));
            if value.as_ref() != Some(&was.value) {
                listed.retain(|id, _| !same_word(id, &was.id));
                listed.extend(value.filter(|it| *it != usual.numbers[place].value).map(|it| (was.id.clone(), it)));
            }
        }
        if changed == declared {
            return;
        }
        self.mission.extend(self.dogfight.take().unwrap_or_default());
        self.rules = Some(match library.mission(&changed.id) == Some(&changed) {
            true => Rules::Ready(changed.id),
            false => Rules::own(changed),
        });
    }

    /// Whether the file puts the zone's pieces on the table itself.
    pub fn is_fixed(&self, zone: &Zone) -> bool {
        match (&zone.holds, zone.side) {
            (ZoneFor::Asteroids, _) => !self.positions.asteroids.is_empty(),
            (ZoneFor::Reinforcements, _) => false,
            (ZoneFor::Pieces(what) | ZoneFor::SecondHalf(what), side) => match what {
                Pieces::Squad if side == Some(Side::First) => !self.positions.rebel.is_empty(),
                Pieces::Squad => !self.positions.imperial.is_empty(),
                Pieces::TokenShip(id) | Pieces::Objects(id) => {
                    self.positions.others.iter().any(|(other, starts)| same_word(other, id) && !starts.is_empty())
                }
            },
        }
    }

    /// Leaves the pieces of the zone's step for the players to place.
    pub fn unfix(&mut self, mission: &Mission, zone: &Zone) {
        for other in mission.zones().into_iter().filter(|it| (it.step, it.side) == (zone.step, zone.side)) {
            match other.holds {
                ZoneFor::Asteroids => self.positions.asteroids.clear(),
                ZoneFor::Pieces(Pieces::Squad) if zone.side == Some(Side::First) => self.positions.rebel.clear(),
                ZoneFor::Pieces(Pieces::Squad) => self.positions.imperial.clear(),
                ZoneFor::Pieces(Pieces::TokenShip(id) | Pieces::Objects(id)) => {
                    self.positions.others.retain(|other, _| !same_word(other, &id));
                }
                ZoneFor::SecondHalf(_) | ZoneFor::Reinforcements => {}
            }
        }
    }

    /// Puts the pieces of the zone's step on the table, in a legal set-up. `None` if the file has a fault, or they
    /// have no room.
    pub fn fix(&mut self, library: &Library, zone: &Zone) -> Option<()> {
        let view = self.resolve(library).ok()?.lay_out(Origin::Save).ok()?.table().clone();
        let Some(side) = zone.side else {
            self.positions.asteroids = asteroid_field(view)?;
            return Some(());
        };
        let (setup, roles) = (view.with_the_rest(&Setup::default())?, view.suggest_roles(side));
        let is_in_step = |piece| view.assignment(piece).is_some_and(|it| (it.step, it.side) == (zone.step, side));
        for (piece, pose) in view.all_pieces().filter(|&it| is_in_step(it)).filter_map(|it| Some((it, setup.pose(it)?)))
        {
            let mut start = Start::at(pose.x.round(), pose.y.round(), pose.heading);
            start.heading.take_if(|_| view.fixed_facing(piece).is_some());
            for (marker, _) in roles.iter().filter(|role| piece.ship() == Some(role.1)) {
                start.others.insert(view.mission.markers[marker.index()].id.clone(), Held(1));
            }
            let list = match piece {
                Piece::Ship(id) if view[id].role != Role::Squad => {
                    self.positions.others.entry(view[id].pilot.id.clone()).or_default()
                }
                Piece::Object(id) => self.positions.others.entry(view.kind_of(id).id.clone()).or_default(),
                _ if side == Side::First => &mut self.positions.rebel,
                _ => &mut self.positions.imperial,
            };
            list.push(start);
        }
        Some(())
    }
}

impl Rearranging<'_> {
    /// Gives the squad in the order of its places: those that were there, and then the new ones.
    fn swap_ships(&mut self, side: Side, squad: Squad) -> Option<Squad> {
        let (cards, mut new, mut ships) = (&self.library.cards, squad.ships.clone(), Vec::new());
        let faction = squad.faction(cards);
        let old = self.view.ships.iter().filter(|it| (it.side, it.role) == (side, Role::Squad));
        let mut gone = Vec::new();
        for ship in old {
            match new.iter().position(|it| cards.pilot_of(faction, it) == Some(&ship.pilot)) {
                Some(place) => ships.push(new.remove(place)),
                None => gone.push(Piece::Ship(ship.id)),
            }
        }
        gone.into_iter().rev().try_for_each(|piece| self.remove(piece))?;
        for ship in &new {
            self.add_ship(side, cards.pilot_of(faction, ship)?, None)?;
        }
        let squad = Squad { ships: [ships, new].concat(), ..squad };
        self.squad(side)?.clone_from(&squad);
        Some(squad)
    }
}

fn asteroid_field(mut view: View) -> Option<Vec<Pose>> {
    while let Some((asteroid, pose)) = view.suggest_asteroid() {
        view.show(&Event::AsteroidPlaced { asteroid, pose: Pose::new(pose.x.round(), pose.y.round(), pose.heading) });
    }
    view.asteroids.iter().map(|rock| rock.pose).collect()
}
