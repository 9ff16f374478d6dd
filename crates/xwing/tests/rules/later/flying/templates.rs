//! Boosts, barrel rolls and decloaks along other templates, and those that come before the dial (X-L20).

use rangeband_geometry::Point;
use rangeband_xwing::Bearing::*;
use rangeband_xwing::RollTemplate::*;

use super::*;

fn roll(flank: Flank, template: RollTemplate, start: i8, end: i8) -> Action {
    Action::OtherRoll(OtherRoll { flank, template, start, end })
}

#[track_caller]
fn assert_ends(play: &Play, ways: &[(Action, f64, f64, f64)]) {
    for &(way, x, y, heading) in ways {
        assert_pose(play.clone().act(way).pose(ShipId(0)), 400.0 + x, 300.0 + y, heading);
    }
}

fn acting(scene: Scene<2>) -> (Play, ShipId) {
    let (mut play, [ship, _]) = scene.start();
    play.until(action_of(ship));
    (play, ship)
}

#[test]
fn lieutenantlorrir_may_roll_along_a_bank_for_a_stress_token() {
    let (mut play, lorrir) = acting(alone("lieutenantlorrir", rebel()));
    assert_ends(
        &play,
        &[
            (roll(Flank::Right, Forward, 0, 0), 90.711, 37.574, 315.0),
            (roll(Flank::Right, Backward, 0, 0), 90.711, -37.574, 45.0),
            (roll(Flank::Left, Forward, 0, 0), -90.711, 37.574, 45.0),
            (roll(Flank::Right, Forward, 10, -10), 97.782, 40.503, 315.0),
        ],
    );
    refused!(play.could(roll(Flank::Right, Forward, 11, 0)), Refusal::RollTooFar { .. });
    refused!(play.could(roll(Flank::Right, Forward, 0, i8::MIN)), Refusal::RollTooFar { .. });
    refused!(play.could(roll(Flank::Right, Long, 0, 0)), Refusal::NotAnOption);
    assert_eq!(play.clone().act(ROLL_RIGHT).held(lorrir, Token::Stress), 0);
    assert_eq!(play.act(roll(Flank::Left, Backward, 0, 0)).held(lorrir, Token::Stress), 1);
}

#[test]
fn x_l20_a_banked_roll_keeps_clear_of_ships_and_obstacles_and_finds_the_room_that_there_is() {
    let way = roll(Flank::Right, Forward, 0, 0);
    let (play, ship) = acting(alone("lieutenantlorrir", rebel()).asteroid(445.0, 322.0));
    refused!(play.could(way), Refusal::TemplateOnAsteroid { .. });
    assert_eq!(play.could(play.view().some_shift(ship, way).unwrap()), Ok(()));
    assert_eq!(play.could(play.view().shift_towards(ship, way, Point::new(490.0, 400.0))), Ok(()));
    let (play, _) = acting(blocked("lieutenantlorrir", rebel(), 490.0, 338.0));
    refused!(play.view().some_shift(ship, way), Refusal::Blocked { .. });
    refused!(acting(alone("alphasquadronpilot", rebel())).0.could(way), Refusal::NotAnOption);
}

#[test]
fn starvipermkii_must_roll_along_a_bank() {
    let (mut play, ship) = acting(alone("blacksunenforcer starvipermkii", rebel()));
    refused!(play.could(ROLL_RIGHT), Refusal::NotAnOption);
    assert_pose(play.act(roll(Flank::Left, Backward, 0, 0)).pose(ship), 309.289, 262.426, 315.0);
    assert_eq!(play.held(ship, Token::Stress), 0);
}

#[test]
fn zetaace_may_roll_along_the_straight_2() {
    let (play, _) = acting(alone("zetaace", rebel()));
    assert_ends(&play, &[(roll(Flank::Left, Long, 10, 10), -120.0, 20.0, 0.0), (ROLL_RIGHT, 80.0, 0.0, 0.0)]);
    refused!(play.could(roll(Flank::Right, Forward, 0, 0)), Refusal::NotAnOption);
}

#[test]
fn blueace_may_boost_along_a_turn() {
    let (play, _) = acting(alone("blueace", rebel()));
    assert_ends(&play, &[(Action::Boost(TurnLeft), -55.0, 55.0, 270.0), (AHEAD, 0.0, 80.0, 0.0)]);
    refused!(acting(alone("bluesquadronnovice", rebel())).0.could(Action::Boost(TurnLeft)), Refusal::NotAnOption);
}

/// X-L25.
#[test]
fn echo_must_decloak_along_a_bank_2_but_rolls_as_usual() {
    let (mut play, echo) = acting(alone("echo", cloaked(rebel())));
    assert_ends(
        &play,
        &[
            (roll(Flank::Right, Forward, 0, 0), 126.066, 52.218, 315.0),
            (roll(Flank::Left, Backward, 0, 0), -126.066, -52.218, 315.0),
            (Action::Boost(BankRight), 52.218, 126.066, 45.0),
        ],
    );
    refused!(play.could(AHEAD), Refusal::NotAnOption);
    refused!(play.could(ROLL_RIGHT), Refusal::NotAnOption);
    play.answer(Command::Pass).until(action_of(echo));
    refused!(play.could(roll(Flank::Right, Forward, 0, 0)), Refusal::NotAnOption);
    assert_ends(&play, &[(ROLL_RIGHT, 80.0, 0.0, 0.0)]);
}

/// X-L24.
#[test]
fn stygiumparticleaccelerator_gives_a_free_evade_for_cloaking_and_for_decloaking() {
    let cards = "sigmasquadronpilot stygiumparticleaccelerator";
    let (mut play, ship) = acting(alone(cards, rebel()));
    assert_eq!(gained(play.act(Action::Cloak), ship), [Token::Cloak, Token::Evade]);
    let (mut play, _) = acting(alone(cards, cloaked(rebel())));
    assert_eq!(play.act(AHEAD).held(ship, Token::Evade), 1);
    assert_eq!(gained(play.until(action_of(ship)).act(Action::Cloak), ship), [Token::Evade, Token::Cloak]);
    assert_eq!(gained(acting(alone(cards, cloaked(stressed(1)))).0.act(AHEAD), ship), []);
}

#[test]
fn stygiumparticleaccelerator_keeps_the_evade_of_a_decloak_at_the_rounds_end() {
    let (mut play, ship) = acting(alone("cartelmarauder cloakingdevice stygiumparticleaccelerator", cloaked(rebel())));
    play.answer(Command::Pass).until(action_of(ship)).dice(&[FOCUS]).answer(Command::Pass);
    play.until(action_of(ship)).act(AHEAD);
    assert_eq!((play.view().round, play.held(ship, Token::Evade)), (2, 1));
}

#[test]
fn pilot_sabinewren_boosts_or_rolls_before_her_dial_and_still_acts() {
    for cards in ["sabinewren@attackshuttle", "sabinewren@tiefighter"] {
        let (mut play, [sabine, _]) = flying(alone(&format!("rebel:{cards}"), rebel()), straight(2));
        assert_eq!(play.until(offer_of(pilot_of(sabine))).could(ROLL_RIGHT), Ok(()));
        refused!(play.could(Action::Focus), Refusal::NotGranted { .. });
        assert_pose(play.act(AHEAD).until(action_of(sabine)).pose(sabine), 400.0, 500.0, 0.0);
    }
    assert!(!is_offered(alone("rebel:sabinewren@attackshuttle", Start { ion: 1, ..rebel() }), STOP, Card::Pilot));
}

#[test]
fn bb8_rolls_as_a_green_manoeuvre_is_revealed() {
    let (mut play, [ship, _]) = flying(alone("rookiepilot bb8", rebel()), straight(1));
    assert_pose(play.until(offer_of(upgrade_of(ship))).act(ROLL_RIGHT).pose(ship), 480.0, 380.0, 0.0);
    assert!(!is_offered(alone("rookiepilot bb8", rebel()), straight(3), UPGRADE));
    assert!(!is_offered(alone("rookiepilot bb8", stressed(1)), straight(1), UPGRADE));
}
