//! The odds shown for a shot are those of playing it out.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::player_rng;
use rangeband_xwing::*;

use crate::scene::*;

/// The outcome that stands for each face of a die, and how many of the eight show it.
const ATTACK_FACES: &[(u32, f64)] = &[(HIT, 3.0), (CRIT, 1.0), (FOCUS, 2.0), (BLANK, 2.0)];
const DEFENCE_FACES: &[(u32, f64)] = &[(EVADE, 3.0), (FOCUS, 2.0), (BLANK, 3.0)];

/// Plays one attack through the referee with every roll that the dice can show, and every answer as suggested.
struct PlayedOut {
    damage: Vec<f64>,
}

impl PlayedOut {
    /// `dice` are the outcomes that are settled so far, of those that the command will take.
    fn explore(&mut self, before: &Play, command: &Command, dice: &[u32], so_far: Toll, chance: f64) {
        let (mut play, mut toll, mut taken) = (before.clone(), so_far, 0);
        play.events.clear();
        let view = play.dice(dice).answer(command.clone()).view();
        let rolls_dice = |it: &Ability| matches!(it, Ability::Dice { change, .. } if change.is_reroll() || *change == Change::RollExtra);
        for event in &play.events {
            let (count, is_defence) = match *event {
                Event::AttackRolled { ref dice } => (dice.len(), false),
                Event::DefenceRolled { ref dice } => (dice.len(), true),
                Event::Rolled { ref dice, defence, .. } => (dice.len(), defence),
                Event::DiceModified { source, step, ref changed, .. }
                    if source
                        .card()
                        .map_or(source == Source::Lock, |card| view.abilities_of(card).iter().any(rolls_dice)) =>
                {
                    (changed.len(), step.is_defence())
                }
                _ => (0, false),
            };
            toll.follow(&view, event);
            if toll.is_final {
                self.damage.resize(self.damage.len().max(toll.damage + 1), 0.0);
                self.damage[toll.damage] += chance;
                return;
            }
            taken += count;
            if taken > dice.len() {
                for (roll, share) in rolls(if is_defence { DEFENCE_FACES } else { ATTACK_FACES }, count) {
                    self.explore(before, command, &[dice, &roll].concat(), so_far, chance * share);
                }
                return;
            }
        }
        self.explore(&play, &play.obvious().unwrap_or_else(|| play.suggestion()), &[], toll, chance);
    }
}

/// Every roll of this many dice, with its chance. Rolls that differ only in their order are one.
fn rolls(faces: &[(u32, f64)], count: usize) -> Vec<(Vec<u32>, f64)> {
    let mut rolls = BTreeMap::from([(Vec::new(), 1.0)]);
    for _ in 0..count {
        for (roll, chance) in std::mem::take(&mut rolls) {
            for &(face, sides) in faces {
                let mut longer = [&roll[..], &[face]].concat();
                longer.sort_unstable();
                *rolls.entry(longer).or_default() += chance * sides / 8.0;
            }
        }
    }
    rolls.into_iter().collect()
}

/// Any ship may take any card, and the target has shields for all the damage. To keep the count short, it has one
/// defence die, and a weapon that attacks twice has two dice.
fn duel(ships: [(&str, Start); 3]) -> (Play, [ShipId; 3]) {
    let mut scene = Scene::split(2, ships).manual().dogfight(20).dials(|dial| dial.stop = Some(Colour::White));
    let cards = &mut scene.library.cards;
    for ship in cards.ships.iter_mut().map(Arc::make_mut) {
        (ship.stats.agility, ship.stats.shields) = (1, 20);
    }
    for pilot in cards.pilots.iter_mut().map(Arc::make_mut) {
        (pilot.faction, pilot.unique, pilot.stats, pilot.slots) = (Faction::Rebel, false, None, vec![Slot::Crew; 4]);
    }
    for upgrade in cards.upgrades.iter_mut().map(Arc::make_mut) {
        (upgrade.slot, upgrade.unique, upgrade.limited, upgrade.two_slots, upgrade.only_for) =
            (Slot::Crew, false, false, false, Vec::new());
        upgrade.weapon.iter_mut().filter(|it| it.twice).for_each(|it| it.dice = 2);
    }
    for force in [&mut scene.file.rebel, &mut scene.file.imperial] {
        if let Force::Squad(squad) = force {
            squad.faction = Some(Faction::Rebel);
        }
    }
    let (mut play, ships) = scene.start();
    while play.view().phase == Phase::Setup {
        play.answer(play.suggestion());
    }
    (play, ships)
}

/// The attacker fires its first upgrade if that is a weapon, from the farthest band up to 2 that it reaches.
fn is_checked(attacker: (&str, Start), friend: &str, target: (&str, Start)) -> bool {
    let weapon = attacker.0.split(' ').nth(1).and_then(|id| Library::shipped().cards.upgrade(id)?.weapon);
    let place = at_range(weapon.map_or(2, |it| it.range.1.min(2)));
    let name = format!("{} beside {friend}, at {}", attacker.0, target.0);
    let (mut play, [ship, _, enemy]) = duel([
        attacker,
        (friend, at(300.0, 300.0, 0.0)),
        (target.0, Start { x: place.x, y: place.y, heading: place.heading, ..target.1 }),
    ]);
    // A weapon that fires only out of turn, or a card that forbids the shot, leaves nothing to count.
    let fired = if weapon.is_some() { SECONDARY } else { Weapon::Primary };
    if !play.reaches(attack_of(ship)) || play.ask(Command::Attack { weapon: fired, target: enemy }).is_err() {
        return false;
    }
    let (view, shot) = (play.view(), play.view().shot(ship, fired, enemy).unwrap());
    let odds = view.shot_odds(&shot).damage;
    let mut played = PlayedOut { damage: vec![0.0; odds.len()] };
    played.explore(&play, &Command::Attack { weapon: fired, target: enemy }, &[], Toll::of(&view, &shot), 1.0);
    let is_same = odds.len() == played.damage.len()
        && odds.iter().zip(&played.damage).all(|(one, other)| (one - other).abs() < 1e-9);
    assert!(is_same, "{name}: shown {odds:?}, played {:?}", played.damage);
    true
}

#[track_caller]
fn assert_exact(attacker: (&str, Start), friend: &str, target: (&str, Start)) {
    assert!(is_checked(attacker, friend, target), "there is no shot");
}

#[test]
fn a_shots_odds_count_tokens_cards_costs_and_prohibitions() {
    let (focused, laden) = (Start { focus: 1, ..rebel() }, Start { focus: 1, ..locked() });
    for (attacker, state, target, evade) in [
        ("graysquadronpilot", &laden, "omicrongrouppilot", 1),
        ("hortonsalm", &rebel(), "omicrongrouppilot sensorjammer", 0),
        ("graysquadronpilot", &laden, "darkcurse", 0),
        ("graysquadronpilot protontorpedoes", &laden, "omicrongrouppilot", 0),
        ("graysquadronpilot blasterturret", &focused, "omicrongrouppilot", 0),
        ("graysquadronpilot ioncannonturret", &focused, "omicrongrouppilot", 1),
        ("greensquadronpilot concussionmissiles deadeye", &laden, "omicrongrouppilot", 1),
    ] {
        assert_exact((attacker, state.clone()), "rookiepilot", (target, Start { evade, ..rebel() }));
    }
}

#[test]
fn a_shots_odds_follow_the_stress_that_the_attack_itself_brings() {
    assert_exact(("ibtisam", rebel()), "rookiepilot", ("omicrongrouppilot rebelcaptive", rebel()));
    assert_exact(("soontirfel", rebel()), "rookiepilot", ("omicrongrouppilot rebelcaptive", rebel()));
    assert_exact(("rookiepilot", rebel()), "janors", ("ibtisam elusiveness", rebel()));
    assert_exact(("rookiepilot", rebel()), "rookiepilot", ("soontirfel elusiveness", rebel()));
}

#[test]
fn x_l47_the_odds_of_two_rolls_carry_tokens_and_cards_from_the_first_to_the_second() {
    let (laden, wary) = (Start { focus: 1, ..locked() }, Start { focus: 1, evade: 1, ..rebel() });
    assert_exact(("prototypepilot clustermissiles", laden.clone()), "rookiepilot", ("academypilot", wary));
    assert_exact(("prototypepilot clustermissiles", locked()), "janors", ("academypilot stealthdevice", rebel()));
    assert_exact(
        ("prototypepilot clustermissiles", faceup("blindedpilot", laden)),
        "captainjonus",
        ("academypilot", rebel()),
    );
    assert_exact(("goldsquadronpilot twinlaserturret r5k6", locked()), "rookiepilot", ("academypilot", rebel()));
    assert_exact(("kathscarlet@firespray31 clustermissiles", locked()), "rookiepilot", ("soontirfel", rebel()));
}

fn bears_on_dice(abilities: &[Ability]) -> bool {
    let windows = [
        Window::Targeted,
        Window::Attacking,
        Window::BeforeAttackDice,
        Window::BeforeDefenceDice,
        Window::SpentLock,
        Window::CritCancelled,
        Window::Gained,
    ];
    abilities.iter().any(|ability| match ability {
        Ability::Dice { .. } => true,
        Ability::Always { rule, .. } => matches!(
            rule,
            Rule::Add(Figure::Agility | Figure::AttackDice, _) | Rule::Cannot(_) | Rule::May(Permit::PayWithFocus)
        ),
        _ => ability.window().is_some_and(|window| windows.contains(&window)),
    })
}

/// Each seed tries the primary weapon and every other, with cards and tokens picked at random.
fn try_every_weapon(seeds: Range<u64>) {
    let cards = &Library::shipped().cards;
    let pilots = Vec::from_iter(
        cards.pilots.iter().filter(|it| bears_on_dice(&it.abilities)).map(|it| format!("{}@{}", it.id, it.ship)),
    );
    let upgrades = Vec::from_iter(
        cards.upgrades.iter().filter(|it| it.weapon.is_none() && bears_on_dice(&it.abilities)).map(|it| it.id.clone()),
    );
    let mut checked = Vec::new();
    for seed in seeds {
        let rng = &mut player_rng(seed);
        for weapon in cards.upgrades.iter().filter(|it| it.weapon.is_some()).map(|it| &*it.id).chain(["shieldupgrade"])
        {
            let [attacker, friend, target] = [(); 3].map(|()| pilots.choose(rng).unwrap());
            let [own, theirs] = [(); 2].map(|()| upgrades.choose(rng).unwrap());
            let armed = Start { focus: rng.random_range(1..=2), stress: rng.random_range(0..=1), ..locked() };
            let wary = Start {
                focus: rng.random_range(0..=1),
                evade: rng.random_range(0..=2),
                stress: rng.random_range(0..=1),
                ..rebel()
            };
            checked.push(is_checked(
                (&format!("{attacker} {weapon} {own}"), armed),
                friend,
                (&format!("{target} {theirs}"), wary),
            ));
        }
    }
    assert!(checked.iter().filter(|&&it| it).count() * 10 >= checked.len() * 8, "{checked:?}");
}

#[test]
fn the_odds_of_every_weapon_are_those_of_playing_it_out() {
    try_every_weapon(0..1);
}

#[test]
#[ignore = "some 700 attacks, each with every roll"]
fn the_odds_of_every_weapon_are_those_of_playing_it_out_with_many_more_cards() {
    try_every_weapon(1..21);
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
    assert_eq!(means(&play, Side::First, modify(Source::Lock, &[1])), (0.0, 0.5 * 5.0 / 8.0));
    play.dice(&[0, 6]).spend(Source::Lock, &[1]);
    assert_eq!(means(&play, Side::Second, modify(Source::Evade, &[])), (2.0, 1.0));
}

/// Another program has worked these out.
#[test]
fn the_odds_agree_with_published_figures() {
    let laden = Start { focus: 1, ..locked() };
    let [bare, focused, wary] = [(0, 0), (1, 0), (1, 1)].map(|(focus, evade)| Start { focus, evade, ..at_range(2) });
    let near = Start { focus: 1, ..at_range(1) };
    for (attacker, own, weapon, target, theirs, expected, none) in [
        ("rookiepilot", &rebel(), Weapon::Primary, "academypilot", &bare, 0.673_828_125, 0.533_691_406),
        ("rookiepilot", &laden, Weapon::Primary, "academypilot", &wary, 0.312_852_859, 0.730_598_927),
        (
            "greensquadronpilot clustermissiles deadeye",
            &Start { focus: 2, ..locked() },
            SECONDARY,
            "academypilot",
            &wary,
            0.976_296_251,
            0.419_614_922,
        ),
        ("wedgeantilles", &laden, Weapon::Primary, "omicrongrouppilot", &focused, 2.8125, 0.000_244_141),
        ("rookiepilot advprotontorpedoes", &laden, SECONDARY, "academypilot", &near, 3.108_398_437, 0.000_238_419),
    ] {
        let (play, [ship, enemy]) = start([(attacker, own.clone()), (target, theirs.clone())]);
        let odds = play.view().shot_odds(&play.view().shot(ship, weapon, enemy).unwrap());
        assert!(
            (odds.expected - expected).abs() < 1e-8 && (odds.damage[0] - none).abs() < 1e-8,
            "{attacker}: {odds:?}"
        );
    }
}
