//! The odds of the later cards, against published figures and against playing every roll out.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

const PRIMARY: Weapon = Weapon::Primary;

fn with(focus: u8, evade: u8, start: Start) -> Start {
    Start { focus, evade, ..start }
}

/// The first ship is about to attack the second. A shuttle far away carries the Emperor if either is to have him.
fn aimed(attacker: (&str, Start), weapon: Weapon, target: (&str, Start)) -> (Play, Shot) {
    let (mut play, ship, enemy) = match target.0.strip_suffix(" and the Emperor") {
        Some(cards) => {
            let (play, [ship, enemy, _]) = Scene::new([attacker, (cards, target.1), emperor()]).manual().start();
            (play, ship, enemy)
        }
        None => {
            let (play, [ship, enemy]) = Scene::split(1, [attacker, target]).manual().start();
            (play, ship, enemy)
        }
    };
    let shot = play.until(attack_of(ship)).view().shot(ship, weapon, enemy).unwrap();
    (play, shot)
}

#[test]
fn the_odds_are_those_of_the_best_play_that_others_have_worked_out() {
    let (two, three) = (at_range(2), at_range(3));
    for (figure, attacker, weapon, target, expected, miss) in [
        (
            "x_d5",
            ("redsquadronveteran predator", rebel()),
            PRIMARY,
            ("bountyhunter", with(1, 0, two.clone())),
            0.863281250,
            0.423828125,
        ),
        (
            "x_d6",
            ("redsquadronveteran predator", with(1, 0, rebel())),
            PRIMARY,
            ("academypilot", two.clone()),
            1.691093445,
            0.107990265,
        ),
        (
            "x_d9",
            ("rookiepilot", with(1, 0, locked())),
            PRIMARY,
            ("alphasquadronpilot autothrusters", with(1, 1, three)),
            0.016294420,
            0.983705580,
        ),
        (
            "x_d10",
            ("redsquadronveteran juke", with(1, 1, rebel())),
            PRIMARY,
            ("bountyhunter", two.clone()),
            2.111572266,
            0.035400391,
        ),
        (
            "x_d11",
            ("redsquadronveteran juke", with(1, 1, rebel())),
            PRIMARY,
            ("academypilot", with(0, 1, two.clone())),
            0.976409912,
            0.311981201,
        ),
        (
            "x_d12",
            ("redsquadronveteran crackshot", locked()),
            PRIMARY,
            ("bountyhunter", with(0, 1, two.clone())),
            1.531494141,
            0.160644531,
        ),
        (
            "x_d15",
            ("hiredgun twinlaserturret", rebel()),
            SECONDARY,
            ("academypilot", two.clone()),
            0.932617188,
            0.284826517,
        ),
        (
            "x_d19",
            ("ig88a manglercannon", locked()),
            SECONDARY,
            ("bountyhunter", two.clone()),
            1.531494141,
            0.160644531,
        ),
        (
            "x_d23",
            ("alphasquadronpilot", with(1, 0, rebel())),
            PRIMARY,
            ("ezrabridger", Start { stress: 1, ..two.clone() }),
            1.074462891,
            0.301269531,
        ),
        (
            "x_d25",
            ("rookiepilot", with(1, 0, locked())),
            PRIMARY,
            ("academypilot and the Emperor", two),
            0.804662704,
            0.396502972,
        ),
    ] {
        let (play, shot) = aimed(attacker, weapon, target);
        let odds = play.view().shot_odds(&shot);
        assert!((odds.expected - expected).abs() < 1e-8 && (odds.damage[0] - miss).abs() < 1e-8, "{figure}: {odds:?}");
    }
}

/// Each way that some dice can fall, with its chance. A crit does the same damage as a hit, so it is taken for one.
fn falls(count: usize, is_defence: bool) -> Vec<(Vec<u32>, f64)> {
    let faces =
        if is_defence { [(EVADE, 3.0), (FOCUS, 2.0), (BLANK, 3.0)] } else { [(HIT, 4.0), (FOCUS, 2.0), (BLANK, 2.0)] };
    let mut falls = std::collections::BTreeMap::new();
    for run in 0..3usize.pow(count as u32) {
        let mut dice = Vec::from_iter((0..count as u32).map(|die| faces[run / 3usize.pow(die) % 3]));
        dice.sort_by_key(|die| die.0);
        *falls.entry(Vec::from_iter(dice.iter().map(|die| die.0))).or_default() +=
            dice.iter().map(|die| die.1 / 8.0).product::<f64>();
    }
    falls.into_iter().collect()
}

/// How many dice an event has rolled, and whether they are defence dice.
fn rolled(event: &Event) -> Option<(usize, bool)> {
    match event {
        Event::AttackRolled { dice } => Some((dice.len(), false)),
        Event::DefenceRolled { dice } => Some((dice.len(), true)),
        Event::DiceModified { step, before, after, .. } => Some((
            before.iter().zip(after.iter()).filter(|(old, new)| new.pinned && !new.fixed && !old.pinned).count(),
            step.is_defence(),
        )),
        _ => None,
    }
}

/// Plays an attack out over every fall of its dice.
struct Playout<'a> {
    target: Ship,
    answer: &'a dyn Fn(&Play) -> Command,
    /// The chance of each amount of damage.
    damage: [f64; 6],
}

impl Playout<'_> {
    fn of(play: &Play, shot: Shot, answer: &dyn Fn(&Play) -> Command) -> [f64; 6] {
        let mut playout = Playout { target: play.ship(shot.target), answer, damage: [0.0; 6] };
        playout.follow(play, &Command::Attack { weapon: shot.weapon, target: shot.target }, &[], 1.0);
        playout.damage
    }

    fn follow(&mut self, play: &Play, command: &Command, script: &[u32], chance: f64) {
        let (mut next, mut left) = (play.clone(), script.len());
        next.events.clear();
        next.dice(script).answer(command.clone());
        for (count, is_defence) in next.events.iter().filter_map(rolled) {
            if count > left {
                return falls(count, is_defence)
                    .into_iter()
                    .for_each(|(dice, share)| self.follow(play, command, &[script, &dice].concat(), chance * share));
            }
            left -= count;
        }
        let view = next.view();
        match view.attack {
            Some(_) => self.follow(&next, &(self.answer)(&next), &[], chance),
            None => self.damage[usize::from(self.target.life() - view[self.target.id].life())] += chance,
        }
    }
}

fn mean(damage: &[f64]) -> f64 {
    damage.iter().zip(0..).map(|(chance, amount)| chance * f64::from(amount)).sum()
}

#[test]
fn the_odds_are_those_of_playing_every_roll_out_as_suggested() {
    let two = || at_range(2);
    for (attacker, weapon, target) in [
        (("hiredgun twinlaserturret", with(1, 0, rebel())), SECONDARY, ("omicrongrouppilot", with(0, 1, two()))),
        (("hiredgun twinlaserturret", rebel()), SECONDARY, ("omicrongrouppilot emperorpalpatine", two())),
        (("hiredgun twinlaserturret", rebel()), SECONDARY, ("outerrimsmuggler c3po", two())),
        (("kavil twinlaserturret crackshot", rebel()), SECONDARY, ("omicrongrouppilot", with(0, 1, two()))),
        (("rookiepilot", rebel()), PRIMARY, ("alphasquadronpilot autothrusters and the Emperor", at_range(3))),
        (("omicrongrouppilot emperorpalpatine", with(1, 0, locked())), PRIMARY, ("outerrimsmuggler c3po", two())),
        (("blacksquadronpilot juke", with(0, 1, rebel())), PRIMARY, ("outerrimsmuggler c3po", with(1, 0, at_range(3)))),
        (("blacksquadronpilot crackshot", rebel()), PRIMARY, ("scum:sabinewren flightinstructor", with(1, 1, two()))),
        (("scum:bobafett predator", rebel()), PRIMARY, ("omicrongrouppilot", at_range(1))),
    ] {
        let case = format!("{} at {}", attacker.0, target.0);
        let (play, shot) = aimed(attacker, weapon, target);
        let mut shown = play.view().shot_odds(&shot).damage;
        shown.resize(6, 0.0);
        assert_eq!(shown, Playout::of(&play, shot, &Play::suggestion), "{case}");
    }
}

#[test]
fn x_d24_c3po_guessing_1_gives_the_known_figure_and_the_suggested_guess_does_better() {
    let (play, shot) =
        aimed(("alphasquadronpilot", with(1, 0, rebel())), PRIMARY, ("outerrimsmuggler c3po", at_range(3)));
    let always_one = |play: &Play| match play.suggestion() {
        Command::Choose(Choice::Number(_)) => choose(Choice::Number(1)),
        other => other,
    };
    let damage = Playout::of(&play, shot, &always_one);
    assert!((mean(&damage) - 1.135986328).abs() < 1e-8 && (damage[0] - 0.358398438).abs() < 1e-8, "{damage:?}");
    assert!(play.view().shot_odds(&shot).expected < mean(&damage) - 0.01);
}
