//! Rules of thumb for the cards that move a ship, or that change what a manoeuvre costs.

use rangeband_geometry::Pose;

use super::launch::STRESS_HARM;
use crate::{
    Ability, About, BAND_WIDTH, Card, CardRef, CardUse, Choice, Colour, Command, Effect, Forecast, Permit, Quadrant,
    Rule, Ship, ShipId, ShipSet, Token, View, Who, Window,
};

/// A ship that faces an edge from nearer than this may be unable to turn in time.
const ROOM_TO_TURN: f64 = 1.2 * BAND_WIDTH;

impl View {
    /// Whether to ease a manoeuvre, or to put its stress off, and whether no other answer could be better.
    pub(super) fn advise_on_stress(&self, card: CardRef, purpose: CardUse) -> (Command, bool) {
        let ship = &self[card.ship];
        match purpose {
            CardUse::Ease(ship) => (Command::UseCard, self.is_better_eased(&self[ship])),
            // It would still be stressed in its action step.
            CardUse::StressLater(Colour::Green) if ship.is_stressed() => (Command::Pass, true),
            CardUse::StressLater(colour) => {
                (Command::UseCard, colour != Colour::Red || !ship.reacts_to(Window::Gained))
            }
            _ => (Command::Pass, false),
        }
    }

    /// The answer to an offer of a card that moves a ship or eases its dial, and whether no other could be better.
    pub(super) fn advise_on_moving(
        &self,
        card: CardRef,
        ability: &Ability,
        subject: Option<ShipId>,
        picks: ShipSet,
    ) -> Option<(Command, bool)> {
        let (ship, is_free) = (&self[card.ship], ability.costs().is_empty());
        let only_if = |is_wanted| (if is_wanted { Command::UseCard } else { Command::Pass }, false);
        let colour = |ship: &Ship| ship.coming_move().and_then(|it| self.colour(ship.id, it));
        let permits = |permit| {
            let mut abilities = self.abilities_of(card).iter();
            abilities.any(|it| matches!(it, Ability::Always { rule, .. } if *rule == Rule::May(permit)))
        };
        matches!(ability, Ability::When { may: true, .. }).then_some(())?;
        Some(match ability.effects() {
            [Effect::TurnAbout, ..] => only_if(self.is_better_turned_about(ship)),
            [Effect::NudgeDial(_)] => only_if(subject.is_some_and(|it| self[it].side != ship.side)),
            // The front is the side to fight with.
            [Effect::Flip] if is_free => only_if(ship.upgrade(card.card)?.flipped),
            [Effect::Each(_, then)]
                if matches!(then[..], [Effect::Apply(_, Rule::May(Permit::RevealRedAsWhite), _)]) =>
            {
                only_if(self.flying(ship.side).any(|it| colour(it) == Some(Colour::Red)))
            }
            [Effect::SwitchOn] if permits(Permit::FlyRedWhileStressed) => {
                let relief = u8::from(colour(ship) == Some(Colour::Green));
                only_if(colour(ship) == Some(Colour::Red) || ship.tokens[Token::Stress] > relief)
            }
            [Effect::Roll { then, .. }] if is_free && then[..] == [Effect::Lose(Who::You, Token::Stress)] => {
                (Command::UseCard, true)
            }
            [Effect::Gain(Who::Defender, Token::Tractor)] if is_free => {
                let has_hull = self.fight().is_none_or(|it| self[it.defender].hull > 0);
                (only_if(has_hull).0, true)
            }
            [
                Effect::Gain(Who::Chosen, Token::Tractor)
                | Effect::Apply(Who::Chosen, Rule::May(Permit::KeepTractor), _),
            ]
            | [Effect::GuessDial(Who::Chosen), ..]
                if is_free =>
            {
                let enemies = picks.iter().filter(|&it| self[it].side != ship.side);
                let dearest = enemies.clone().max_by_key(|&it| self[it].cost());
                (dearest.map_or(Command::Pass, Command::Pick), enemies.count() <= 1)
            }
            _ => return None,
        })
    }

    /// Whether the order in which a card deals with several ships can change where they end.
    pub(super) fn moves_ships(&self, card: CardRef) -> bool {
        let pushes = |it: &Effect| matches!(it, Effect::Gain(_, Token::Tractor) | Effect::Tow(_));
        card.card == Card::Token(Token::Cloak)
            || self.abilities_of(card).iter().flat_map(Ability::all_effects).any(pushes)
    }

    /// A move that comes before the ship's dial is judged with what that then does.
    pub(super) fn harm_with_dial(&self, ship: ShipId, about: About, forecast: &Forecast) -> i64 {
        let onward = matches!(about, About::Fly(..)).then(|| self.forecast_from(ship, forecast.flight.to));
        // A colour that a card names is a price, which only a mishap is worth.
        let is_dearer = matches!(about, About::Dial(_))
            && forecast.colour == Colour::Red
            && self.revealed_move(&self[ship]).is_some_and(|it| it.1 != Colour::Red);
        self.harm_of(ship, forecast)
            + onward.flatten().map_or(0, |it| self.harm_of(ship, &it))
            + STRESS_HARM * i64::from(is_dearer)
    }

    /// How many enemies lie ahead of this pose, within two range rulers.
    fn enemies_ahead(&self, ship: &Ship, pose: Pose) -> usize {
        let places = self.flying(ship.side.other()).filter_map(|enemy| Some(pose.to_local(enemy.pose?.centre())));
        places.filter(|it| it.y > 0.0 && it.length() < 6.0 * BAND_WIDTH).count()
    }

    /// It is worth its price if every enemy nearby is behind the ship, or an edge is just ahead.
    fn is_better_turned_about(&self, ship: &Ship) -> bool {
        let Some(pose) = ship.pose else { return false };
        let has_room = |pose: Pose| self.is_on_table(ship.footprint_at(pose.then(Pose::new(0.0, ROOM_TO_TURN, 0.0))));
        let turned = pose.turned(180.0);
        has_room(turned)
            && (!has_room(pose) || self.enemies_ahead(ship, pose) == 0 && self.enemies_ahead(ship, turned) > 0)
    }

    /// The quadrant that the nearest enemy is in.
    pub(super) fn best_quadrant(&self, ship: ShipId, options: &[Choice], optional: bool) -> Option<Choice> {
        let pose = self[ship].pose?;
        let places = self.flying(self[ship].side.other()).filter_map(|enemy| Some(pose.to_local(enemy.pose?.centre())));
        let wanted = places.min_by(|one, other| one.length().total_cmp(&other.length())).map(|at| {
            Choice::Arc(match (at.x.abs() > at.y.abs(), at.x > 0.0, at.y > 0.0) {
                (true, true, _) => Quadrant::Right,
                (true, false, _) => Quadrant::Left,
                (false, _, true) => Quadrant::Front,
                (false, _, false) => Quadrant::Rear,
            })
        });
        wanted.filter(|it| options.contains(it)).or(options.first().copied().filter(|_| !optional))
    }
}
