//! Dual cards (X-L11).

use super::*;

fn flipped(id: &str, start: Start) -> Start {
    Start { flipped: vec![id.into()], ..start }
}

impl Play {
    fn is_flipped(&self, ship: ShipId) -> bool {
        self.ship(ship).upgrades[0].flipped
    }

    /// Places ships until a card asks something, and gives those placed.
    fn place_ships(&mut self) -> Vec<ShipId> {
        while let Some((side, Decision::Deploy { .. })) = self.due() {
            self.answer(Command::Deploy(self.view().suggest_setup(side).unwrap()));
        }
        seen!(self, Event::ShipDeployed { ship, .. } => ship)
    }
}

#[test]
fn adaptability_changes_a_skill_only_once_its_ship_is_placed_x_q36() {
    let scene = Scene::unplaced(["greensquadronpilot adaptability", "obsidiansquadronpilot", "blacksquadronpilot"]);
    let (mut play, [green, obsidian, _]) = scene.dogfight(5).start();
    assert_eq!((play.ship(green).skill, play.place_ships()), (3, vec![obsidian, green]));
    assert!(play.is_at(asks(|it| it == About::Side(green, 0))));
    for (side, skill) in [(CardSide::Front, 4), (CardSide::Back, 2)] {
        assert_eq!(play.clone().answer(choose(Choice::Side(side))).ship(green).skill, skill);
    }
}

#[test]
fn x_l11_a_side_that_only_recovers_is_never_the_one_to_start_on() {
    let (mut play, [green, _]) = Scene::unplaced(["greensquadronpilot intensity", "academypilot"]).dogfight(5).start();
    play.place_ships();
    assert!(play.view().phase == Phase::Planning && !play.is_flipped(green));
}

#[test]
fn x_l11_a_docked_ship_picks_its_side_as_it_flies_out() {
    let (mut play, [ghost, ezra, _]) = start([
        ("lothalrebel ghost", at(400.0, 500.0, 0.0)),
        ("ezrabridger@attackshuttle adaptability phantom", docked()),
        far_tie(),
    ]);
    assert_eq!(play.until(offer_of(upgrade_of(ghost))).ship(ezra).skill, 4);
    play.answer(Command::Pick(ezra)).answer(fly(Bearing::Straight, 1)).answer(choose(Choice::Side(CardSide::Back)));
    assert_eq!(play.ship(ezra).skill, 3);
}

#[test]
fn intensity_gives_a_token_after_a_boost_and_is_made_ready_by_spending_one() {
    let (mut play, [green, tie]) = start([("greensquadronpilot intensity", rebel()), ("academypilot", at_range(3))]);
    play.until(action_of(green)).act(Action::Boost(Bearing::Straight)).answer(choose(Choice::Branch(1)));
    assert_eq!(
        (play.held(green, Token::Evade), play.is_flipped(green), play.discards_of(green)),
        (1, true, vec![false])
    );
    assert!(!play.clone().finish_round().is_flipped(green), "the token that is left is spent on it");
    play.declare(tie, PRIMARY, green, &[HIT])
        .until(dice_step(DiceStep::Defence))
        .spend(Source::Evade, &[])
        .finish_round();
    play.until(action_of(green)).act(Action::Boost(Bearing::BankLeft));
    assert!(play.is_flipped(green) && !play.is_at(offer_of(upgrade_of(green))));
}

#[test]
fn arccaster_must_hurt_a_second_ship_even_its_own_and_then_has_to_recharge() {
    let scene = |start_of, others: Start| {
        start([("bluesquadronpilot arccaster", start_of), decimator(1), ("academypilot", others)])
    };
    let (mut play, [wing, target, tie]) = scene(rebel(), at(500.0, 430.0, 0.0));
    play.strike(wing, SECONDARY, target, &[HIT; 4], &[]);
    assert_eq!((play.suggestion(), play.ask(Command::Pass).is_err()), (Command::Pick(tie), true));
    play.answer(Command::Pick(tie));
    assert_eq!((play.wounds(target), play.wounds(tie), play.is_flipped(wing)), ((0, 0, 0), (0, 1, 0), true));
    assert_eq!(play.ship(wing).weapons().count(), 1);

    let (mut play, _) = scene(rebel(), far_tie().1);
    assert!(play.clone().strike(wing, SECONDARY, target, &[], &[]).is_flipped(wing));
    assert_eq!(play.strike(wing, SECONDARY, target, &[HIT], &[]).ship(wing).shields, 4);

    let (mut play, _) = scene(flipped("arccaster", rebel()), far_tie().1);
    play.until(offer_of(upgrade_of(wing))).accept(upgrade_of(wing));
    assert!(!play.is_flipped(wing) && !play.reaches(attack_of(wing)));
}

#[test]
fn kullbeesperado_may_flip_his_s_foils_after_a_boost_or_a_roll() {
    let (mut play, [kullbee, _]) =
        start([("kullbeesperado servomotorsfoils", flipped("servomotorsfoils", rebel())), far_tie()]);
    play.until(action_of(kullbee));
    assert!(!play.clone().act(Action::Focus).is_at(offer_of(pilot_of(kullbee))));
    assert_eq!(play.act(Action::Boost(Bearing::Straight)).ship(kullbee).attack, 2);
    assert_eq!(play.accept(pilot_of(kullbee)).ship(kullbee).attack, 3);
}
