//! The odds shown for a shot are those of playing it out.

use rangeband_xwing::*;

use crate::scene::*;

/// Outcomes that show the same face on both kinds of die, and how many of the eight each stands for.
const OUTCOMES: [(u32, f64); 5] = [(0, 3.0), (3, 1.0), (4, 1.0), (5, 1.0), (6, 2.0)];
/// The most dice that any of these attacks rolls and rerolls.
const DICE: u32 = 5;

/// The chance of each amount of damage, over every run of dice, if both players do as is suggested.
fn played_out(play: &Play, shot: Shot, most_damage: u8) -> Vec<f64> {
    let mut chances = vec![0.0; usize::from(most_damage) + 1];
    for run in 0..OUTCOMES.len().pow(DICE) {
        let dice = Vec::from_iter((0..DICE).map(|die| OUTCOMES[run / OUTCOMES.len().pow(die) % OUTCOMES.len()]));
        let mut play = play.clone();
        play.declare(shot.attacker, shot.weapon, shot.target, &Vec::from_iter(dice.iter().map(|die| die.0)));
        while let Some((_, Decision::ModifyDice { suggested, .. })) = play.due() {
            play.answer(suggested);
        }
        let (hits, crits) = play.result();
        chances[usize::from(most_damage.min(hits + crits))] += dice.iter().map(|die| die.1 / 8.0).product::<f64>();
    }
    chances
}

#[test]
fn a_shots_odds_count_tokens_cards_costs_and_prohibitions() {
    let focused = Start { focus: 1, ..rebel() };
    let laden = Start { focus: 1, ..locked() };
    for (attacker, state, weapon, target, evade, most_damage) in [
        ("graysquadronpilot", &laden, Weapon::Primary, "omicrongrouppilot", 1, 2),
        ("hortonsalm", &rebel(), Weapon::Primary, "omicrongrouppilot sensorjammer", 0, 2),
        ("graysquadronpilot", &laden, Weapon::Primary, "darkcurse", 0, 2),
        ("graysquadronpilot protontorpedoes", &laden, SECONDARY, "omicrongrouppilot", 0, 4),
        ("graysquadronpilot blasterturret", &focused, SECONDARY, "omicrongrouppilot", 0, 3),
        ("graysquadronpilot ioncannonturret", &focused, SECONDARY, "omicrongrouppilot", 1, 1),
    ] {
        let (mut play, [ship, enemy]) = start([(attacker, state.clone()), (target, Start { evade, ..at_range(2) })]);
        let view = play.until(attack_of(ship)).view();
        let shot = view.shot(ship, weapon, enemy).unwrap();
        assert_eq!(view.shot_odds(&shot).damage, played_out(&play, shot, most_damage), "{attacker} at {target}");
    }
}

#[test]
fn a_hint_for_dice_gives_the_mean_damage_with_and_without_the_change() {
    use rangeband_core::Computer;
    let (mut play, [ship, enemy]) =
        start([("graysquadronpilot", locked()), ("omicrongrouppilot", Start { evade: 1, ..at_range(2) })]);
    let means = |play: &Play, side: Side, command| match play.game.motive(side.seat(), &[command]).reasons[..] {
        [Reason::Dice { kept, used }] => (kept, used),
        ref other => panic!("{other:?}"),
    };
    // A hit and a blank against one die and an evade token: only a second hit, with that die failing, does damage.
    play.until(attack_of(ship)).declare(ship, Weapon::Primary, enemy, &[0, 6]);
    assert_eq!(means(&play, Side::Rebel, modify(Source::Lock, &[1])), (0.0, 0.5 * 5.0 / 8.0));
    play.dice(&[0, 6]).spend(Source::Lock, &[1]);
    assert_eq!(means(&play, Side::Imperial, modify(Source::Evade, &[])), (2.0, 1.0));
}
