//! Damage, shields, destruction, upgrades in play and conditions (X-L10 to X-L13).

mod conditions;
mod dealt;
mod destruction;
mod discarding;
mod dual;
mod positions;
mod results;
mod shields;

use super::*;

const PRIMARY: Weapon = Weapon::Primary;

/// A ship with no agility and much hull, in front of [`rebel`].
fn decimator(band: u8) -> (&'static str, Start) {
    ("patrolleader", at(400.0, 330.0 + 100.0 * f64::from(band), 180.0))
}

/// As [`start`], for a ship whose full stop would be red.
fn start_calmly<const N: usize>(ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    Scene::new(ships).dials(|dial| dial.stop = Some(Colour::White)).start()
}

/// A Scum ship that takes no part.
fn far_pirate() -> (&'static str, Start) {
    ("binayrepirate", at(30.0, 880.0, 0.0))
}

/// To the left of [`rebel`], at range 1.
fn beside() -> Start {
    at(300.0, 300.0, 0.0)
}

fn unshielded(start: Start) -> Start {
    Start { shields_lost: 9, ..start }
}

fn without(upgrade: &str, start: Start) -> Start {
    Start { discarded: vec![upgrade.into()], ..start }
}

fn with_condition(id: &str, by: Side, mut start: Start) -> Start {
    start.conditions.push((id.into(), by));
    start
}

fn asks(wanted: impl Fn(About) -> bool) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::Choose { about, .. } if wanted(about))
}

impl Play {
    /// The attack dice show these and then blanks, the defence dice show blanks, and the `later` outcomes follow.
    #[track_caller]
    fn strike(&mut self, attacker: ShipId, weapon: Weapon, target: ShipId, dice: &[u32], later: &[u32]) -> &mut Self {
        let is_in_line =
            |it: &Decision| matches!(it, Decision::Order { ships, card: None } if ships.contains(attacker));
        while self.until(|it| attack_of(attacker)(it) || is_in_line(it)).is_at(is_in_line) {
            self.answer(Command::Pick(attacker));
        }
        let shot = self.view().shot(attacker, weapon, target).unwrap();
        let blanks = usize::from(shot.attack_dice + shot.defence_dice) - dice.len();
        self.declare(attacker, weapon, target, &unopposed(dice, blanks, later)).keep_dice()
    }

    /// Uses a card that is on offer now.
    #[track_caller]
    fn accept(&mut self, card: CardRef) -> &mut Self {
        assert!(self.is_at(offer_of(card)), "{:?}", self.due());
        self.answer(Command::UseCard)
    }

    /// Its shields, its facedown cards and its faceup ones.
    fn wounds(&self, ship: ShipId) -> (u8, u8, usize) {
        let ship = self.ship(ship);
        (ship.shields, ship.facedown, ship.faceup.len())
    }

    fn crits_on(&self, ship: ShipId) -> Vec<String> {
        self.ship(ship).faceup.iter().map(|it| it.card.id.clone()).collect()
    }

    fn discards_of(&self, ship: ShipId) -> Vec<bool> {
        self.ship(ship).upgrades.iter().map(|it| it.discarded).collect()
    }

    fn on_card(&self, ship: ShipId, token: CardToken) -> Vec<u8> {
        self.ship(ship).upgrades.iter().map(|it| it.tokens(token)).collect()
    }

    fn choices(&self) -> Vec<Choice> {
        let Some((_, Decision::Choose { options, .. })) = self.due() else { panic!("{:?}", self.due()) };
        options
    }

    /// Chooses the damage card of this id.
    #[track_caller]
    fn choose_crit(&mut self, id: &str) -> &mut Self {
        let view = self.view();
        let is_it = |it: &Choice| matches!(*it, Choice::Damage(card) if view.damage_card(card).unwrap().id == id);
        self.answer(choose(self.choices().into_iter().find(is_it).expect("the card is on offer")))
    }
}
