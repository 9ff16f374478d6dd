//! The editor's changes to a position. Each keeps the rest of the file in step with it.

use rangeband_geometry::Pose;

use crate::{
    Amount, Card, CardRef, DamageId, Dropped, Force, Library, OffTable, Phase, Piece, Pilot, Positions, Role,
    ScenarioFile, Ship, ShipId, ShipSet, Side, Squad, SquadShip, Start, ThisRound, UnderWay, Value, View,
};

/// Bases that are dragged against each other stop a hair apart.
const CONTACT: f64 = 0.2;

/// A file in the middle of one change.
pub struct Rearranging<'a> {
    /// Its lists of positions are all whole.
    pub file: ScenarioFile,
    /// Its table as the change began, before whatever has been played since its positions.
    pub view: View,
    pub(super) library: &'a Library,
    /// The table after that.
    shown: View,
    /// Each asteroid's shape, and where it lies.
    pub(super) rocks: Vec<(u8, Option<Pose>)>,
    /// The waiting pieces for which a place is to be found.
    pub(super) unplaced: Vec<Piece>,
}

impl ScenarioFile {
    /// Makes a change, unless it gives `None` or would leave nothing to draw.
    pub fn rearrange<R>(&mut self, library: &Library, change: impl FnOnce(&mut Rearranging) -> Option<R>) -> Option<R> {
        let game = self.drawable(library)?.lay_out_freely().0;
        let (view, shown) = (game.table().clone(), self.sketch(library)?.view);
        let file = Self { positions: self.positions.rewritten(&game), ..self.clone() };
        let rock = |it: &crate::Asteroid| (self.positions.shape_of(it.id.index(), library), it.pose);
        let rocks = view.asteroids.iter().map(rock).collect();
        let mut rearranging = Rearranging { file, view, library, shown, rocks, unplaced: Vec::new() };
        let answer = change(&mut rearranging)?;
        *self = rearranging.settled()?;
        Some(answer)
    }

    /// After a change to the rest of the file, drops what its positions no longer have and places what is new.
    pub fn fit_positions(&mut self, library: &Library) {
        if self.positions != Positions::default() {
            self.rearrange(library, |_| Some(()));
        }
    }
}

impl Rearranging<'_> {
    /// What has been played since is forgotten if it has touched the piece, or the change would not show.
    pub fn start(&mut self, piece: Piece) -> Option<&mut Start> {
        let is_touched = match piece {
            Piece::Ship(id) => self.view.ship(id) != self.shown.ship(id),
            Piece::Object(id) => self.view.objects.get(id.index()) != self.shown.objects.get(id.index()),
            Piece::Asteroid(_) => false,
        };
        if is_touched {
            self.file.positions.forget_play_since();
        }
        self.file.positions.start_mut(&self.view, piece)
    }

    /// A game that is yet to be set up is taken to be in its first round.
    pub fn under_way(&mut self) -> &mut UnderWay {
        self.file.positions.forget_play_since();
        self.file.positions.under_way.get_or_insert_default()
    }

    pub fn put(&mut self, piece: Piece, pose: Pose) -> Option<()> {
        if let Piece::Asteroid(id) = piece {
            if self.view.pose_of(piece) != self.shown.pose_of(piece) {
                self.file.positions.forget_play_since();
            }
            self.rocks.get_mut(id.index())?.1 = Some(pose);
            return Some(());
        }
        self.start(piece)?.put(pose);
        if let Piece::Ship(id) = piece {
            self.view.ships[id.index()].pose = Some(pose);
            let touching = self.view.ships_against(id, CONTACT);
            for other in (0..self.view.ships.len() as u8).map(ShipId) {
                let start = self.file.positions.start_mut(&self.view, Piece::Ship(other))?;
                if other == id { start.touching = touching } else { start.touching.set(id, touching.contains(other)) }
            }
        }
        Some(())
    }

    /// Brings a piece to the table, at this pose or else wherever its set-up would put it.
    pub fn bring(&mut self, piece: Piece, pose: Option<Pose>) -> Option<Piece> {
        match (pose, piece) {
            (Some(pose), _) => self.put(piece, pose)?,
            (None, Piece::Asteroid(_)) => self.unplaced.push(piece),
            (None, _) => {
                let start = self.start(piece)?;
                (start.off_table, start.docked) = (Some(OffTable::Waiting), false);
                self.unplaced.push(piece);
            }
        }
        Some(piece)
    }

    /// A piece that is left to its player takes the rest of its step of the set-up with it.
    pub fn take_off(&mut self, piece: Piece, why: OffTable) -> Option<()> {
        let is_fellow = |&it: &Piece| why == OffTable::Waiting && self.view.are_placed_together(it, piece);
        for piece in Vec::from_iter(self.view.all_pieces().filter(is_fellow).chain([piece])) {
            let start = self.start(piece)?;
            if why == OffTable::Waiting {
                start.others.clear();
            }
            start.off_table = Some(why);
        }
        if why != OffTable::Waiting {
            self.under_way();
        }
        Some(())
    }

    pub fn squad(&mut self, side: Side) -> Option<&mut Squad> {
        let scenario = self.file.drawable(self.library)?;
        // The printed numbers hold only while both squads are the printed ones.
        if [&self.file.rebel, &self.file.imperial] == [&Force::Printed; 2] {
            for number in scenario.rules.numbers.iter().filter(|it| it.printed.is_some()) {
                self.set_number(&number.id, number.value.clone());
            }
        }
        self.file.positions.forget_play_since();
        self.file.set_force(side, Force::Squad(scenario.squad(side).clone()));
        let force = if side == Side::First { &mut self.file.rebel } else { &mut self.file.imperial };
        if let Force::Squad(squad) = force { Some(squad) } else { None }
    }

    fn set_number(&mut self, id: &str, value: Value) {
        let numbers = self.file.dogfight.as_mut().unwrap_or(&mut self.file.mission);
        numbers.retain(|other, _| !rangeband_core::same_word(other, id));
        numbers.insert(id.to_owned(), value);
    }

    /// Lays the table out again, after its pieces have changed their numbers.
    fn recount(&mut self) -> Option<()> {
        self.file.positions.forget_play_since();
        self.write_rocks();
        self.view = self.file.drawable(self.library)?.lay_out_freely().0.table().clone();
        self.shown = self.view.clone();
        Some(())
    }

    /// The id of the ship at this place in the side's squad.
    fn id_in_squad(&self, side: Side, place: usize) -> usize {
        place + self.view.ships.iter().filter(|it| it.role == Role::Squad && it.side < side).count()
    }

    pub fn add_ship(&mut self, side: Side, pilot: &Pilot, pose: Option<Pose>) -> Option<Piece> {
        let squad = self.squad(side)?;
        let place = squad.ships.len();
        if place == 0 {
            *squad = Squad { faction: Some(pilot.faction), ..Squad::default() };
        }
        squad.ships.push(SquadShip::new(pilot));
        let id = self.id_in_squad(side, place);
        self.renumber(side, id, 0, 1);
        self.file.positions.squad_mut(side).push(Start::off(OffTable::Waiting));
        self.recount()?;
        self.bring(Piece::Ship(ShipId(id as u8)), pose)
    }

    pub fn add_reinforcement(&mut self, side: Side, pose: Option<Pose>) -> Option<Piece> {
        let piece = Piece::Ship(ShipId(self.view.ships.len() as u8));
        self.under_way().reinforcements.push((side, Start::off(OffTable::Waiting)));
        self.recount()?;
        self.bring(piece, pose)
    }

    /// In a game that is being set up, its ships are left to their player unless the last squad's were on the table.
    pub fn load_force(&mut self, side: Side, squad: Squad) -> Option<()> {
        let (first, count, was_placed) =
            (self.id_in_squad(side, 0), squad.ships.len(), self.view.flying(side).count() > 0);
        let old = std::mem::replace(self.squad(side)?, squad);
        self.renumber(side, first, old.ships.len(), count);
        *self.file.positions.squad_mut(side) = vec![Start::off(OffTable::Waiting); count];
        if let Some(under_way) = &mut self.file.positions.under_way {
            under_way.decks[side] = Default::default();
        }
        let ships = (first..first + count).map(|id| Piece::Ship(ShipId(id as u8)));
        self.unplaced.extend(ships.filter(|_| was_placed));
        self.recount()
    }

    /// Takes a piece out of the game altogether. A mission cannot do without its token ships.
    pub fn remove(&mut self, piece: Piece) -> Option<()> {
        let nth = self.view.has_piece(piece).then(|| self.view.place_in_list(piece))?;
        match piece {
            Piece::Ship(id) => {
                let Ship { side, role, .. } = self.view[id];
                match role {
                    Role::Squad => {
                        self.squad(side)?.ships.remove(nth);
                        self.file.positions.squad_mut(side).remove(nth);
                    }
                    Role::Reinforcement => _ = self.under_way().reinforcements.remove(nth),
                    Role::Token(_) => return None,
                }
                self.renumber(side, id.index(), 1, 0);
            }
            Piece::Object(id) => {
                let kind = self.view.objects[id.index()].kind;
                self.count_objects(kind, -1.0)?.remove(nth);
            }
            Piece::Asteroid(id) => _ = self.rocks.remove(id.index()),
        }
        self.recount()
    }

    /// Changes the number of a kind of object, if the mission has one for that, and gives their list.
    fn count_objects(&mut self, kind: u8, by: f64) -> Option<&mut Vec<Start>> {
        let mission = self.view.mission.clone();
        let kind = mission.objects.get(usize::from(kind))?;
        let Amount::Named(number) = &kind.count else { return None };
        self.set_number(number, Value::One(mission.amount(&kind.count) + by));
        Some(self.file.positions.others.entry(kind.id.clone()).or_default())
    }

    /// One that is off the table comes back, or else the mission gets one more.
    pub fn add_object(&mut self, kind: u8, pose: Option<Pose>) -> Option<Piece> {
        if self.view.objects_of(kind).all(|it| it.pose.is_some()) {
            self.count_objects(kind, 1.0)?.push(Start::off(OffTable::Waiting));
            self.recount()?;
        }
        let object = self.view.objects_of(kind).find(|it| it.pose.is_none())?.id;
        self.bring(Piece::Object(object), pose)
    }

    pub fn add_asteroid(&mut self, shape: u8, pose: Option<Pose>) -> Option<Piece> {
        let place = self.rocks.iter().position(|it| it.1.is_none()).unwrap_or(self.rocks.len());
        self.rocks.resize(self.rocks.len().max(place + 1), (shape, None));
        self.rocks[place].0 = shape;
        self.file.positions.forget_play_since();
        self.bring(Piece::Asteroid(crate::AsteroidId(place as u8)), pose)
    }

    pub fn drop_bomb(&mut self, card: CardRef, Pose { x, y, heading }: Pose) -> Option<()> {
        self.under_way();
        self.recount()?;
        let word = self.view.ship(card.ship).map(|_| self.view.card_word(card))?;
        if matches!(card.card, Card::Upgrade(_)) {
            self.start(Piece::Ship(card.ship))?.discarded.push(word.clone());
        }
        self.under_way().bombs.push(Dropped { ship: card.ship, card: word, x, y, heading });
        Some(())
    }

    /// Moves a bomb, or with no pose takes it away.
    pub fn put_bomb(&mut self, card: CardRef, pose: Option<Pose>) -> Option<()> {
        let place = self.view.bombs.iter().position(|bomb| bomb.card == card);
        let bombs = &mut self.under_way().bombs;
        match (place, pose) {
            (Some(place), Some(Pose { x, y, heading })) => {
                bombs[place] = Dropped { x, y, heading, ..bombs[place].clone() }
            }
            (Some(place), None) => _ = bombs.remove(place),
            (None, _) => {}
        }
        Some(())
    }

    /// Deals a faceup card of this id from the deck, or else from the discards.
    pub fn deal(&mut self, ship: ShipId, id: &str) -> Option<()> {
        let (view, side) = (self.view.clone(), self.view.ship(ship)?.side);
        let friends = view.ships.iter().filter(|it| it.side == side);
        let held = friends.filter_map(|it| self.file.positions.start(&view, Piece::Ship(it.id)).cloned());
        let held = Vec::from_iter(held.flat_map(|start| [start.faceup, start.known_facedown].concat()));
        let mut none = Vec::new();
        let discards = self.file.positions.under_way.as_mut().map_or(&mut none, |it| &mut it.decks[side].discards);
        let word = |copy: DamageId| view.damage_word(side, copy);
        let free = view.damage_named(side, id).ok()?.into_iter().map(word).filter(|it| !held.contains(it));
        let free = free.min_by_key(|it| discards.contains(it))?;
        discards.retain(|it| *it != free);
        self.start(Piece::Ship(ship))?.faceup.push(free);
        Some(())
    }

    /// Nobody has acted yet in the new phase.
    pub fn set_phase(&mut self, phase: Phase) {
        let old = std::mem::take(self.under_way());
        let new = UnderWay { phase, round: old.round.max(1), to_act: None, active: None, has_flown: false, ..old };
        self.file.positions.under_way = (phase != Phase::Setup).then_some(new);
        for ship in &self.view.ships {
            let Some(start) = self.file.positions.start_mut(&self.view, Piece::Ship(ship.id)) else { continue };
            (start.has_acted, start.this_round.skill, start.this_round.eased) = (false, None, None);
            if phase < self.view.phase {
                (start.this_round, start.dial_seen) = (ThisRound::default(), false);
            }
            start.dial_set.take_if(|_| phase == Phase::Planning);
        }
    }

    /// Gives this ship its turn. Those that go before it have had theirs.
    pub fn set_active(&mut self, ship: ShipId) -> Option<()> {
        let before = self.view.ships.iter().filter(|it| it.pose.is_some() && self.view.moves_before(it.id, ship));
        let before = ShipSet::from_iter(before.map(|it| it.id));
        let under_way = self.under_way();
        (under_way.active, under_way.has_flown) = (Some(ship), false);
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let is_level = id != ship && !self.view.moves_before(ship, id);
            let start = self.start(Piece::Ship(id))?;
            start.has_acted = before.contains(id) || is_level && start.has_acted;
        }
        Some(())
    }
}
