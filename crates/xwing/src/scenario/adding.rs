//! Adding pieces to a position and taking them out of it, which gives the others new numbers.

use rangeband_geometry::Pose;

use crate::{
    Amount, AsteroidId, BombId, Card, CardRef, Cost, Dropped, Force, OffTable, Piece, Pilot, Rearranging, Role, Ship,
    ShipId, Side, Spent, Squad, SquadShip, Start, Value,
};

impl Rearranging<'_> {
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
                    Role::Reinforcement | Role::Summoned => _ = self.under_way().reinforcements.remove(nth),
                    Role::Token(_) => return None,
                }
                self.renumber(side, id.index(), 1, 0);
            }
            Piece::Object(id) => {
                let kind = self.view.objects[id.index()].kind;
                self.count_objects(kind, -1.0)?.remove(nth);
            }
            Piece::Asteroid(id) => {
                self.rocks.remove(id.index());
                self.gone.iter_mut().filter(|it| **it > id).for_each(|it| it.0 -= 1);
            }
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
        self.bring(Piece::Asteroid(AsteroidId(place as u8)), pose)
    }

    /// The card is discarded, if that is its price.
    pub fn drop_bomb(&mut self, card: CardRef, Pose { x, y, heading }: Pose) -> Option<BombId> {
        self.under_way();
        self.recount()?;
        let word = self.view.ship(card.ship).map(|_| self.view.card_word(card))?;
        let is_price = self.view.abilities_of(card).iter().any(|it| it.costs().contains(&Cost::Discard));
        if is_price && matches!(card.card, Card::Upgrade(_)) && self.view.spent(card) != Some(Spent::Discarded) {
            self.start(Piece::Ship(card.ship))?.discarded.push(word.clone());
        }
        let id = self.view.free_bomb_id(BombId { card, nth: 0 });
        self.under_way().bombs.push(Dropped { ship: card.ship, card: word, x, y, heading, nth: id.nth });
        Some(id)
    }

    /// Moves a bomb, or with no pose takes it away.
    pub fn put_bomb(&mut self, id: BombId, pose: Option<Pose>) -> Option<()> {
        let place = self.view.bombs.iter().position(|bomb| bomb.id() == id);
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
}
