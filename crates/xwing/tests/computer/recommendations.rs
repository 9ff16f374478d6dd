//! The answer that the gold button offers.

use rangeband_core::Outcome;

use crate::scene::*;
use crate::*;

fn recommended(play: &Play) -> Command {
    let (side, decision) = play.due().unwrap();
    play.game.view(Viewer::Seat(side.seat())).recommendation(side, &decision, |_| true)
}

#[test]
fn missiles_are_fired_when_they_do_much_more_than_the_primary_weapon() {
    let ships = [("greensquadronpilot homingmissiles", locked()), ("academypilot", at_range(3))];
    let (mut play, [ship, target]) = Scene::new(ships).dogfight(20).start();
    assert_eq!(recommended(play.until(attack_of(ship))), Command::Attack { weapon: SECONDARY, target });
}

#[test]
fn vader_is_not_offered_even_where_the_computer_would_use_him() {
    let ships = [("wedgeantilles protontorpedoes r2d2", rebel()), ("omicrongrouppilot darthvader", at_range(2))];
    let (mut play, [wedge, shuttle]) = Scene::new(ships).dogfight(20).start();
    play.until(attack_of(shuttle)).answer(Command::Attack { weapon: Weapon::Primary, target: wedge });
    play.until(is_card_choice);
    assert_eq!((choice(&play), recommended(&play)), (Command::UseCard, Command::Pass));
}

#[test]
fn only_what_is_admitted_is_recommended() {
    let (mut play, [ship, _]) = Scene::new([("rookiepilot", rebel()), ("academypilot", at_range(2))]).start();
    let (side, decision) = play.until(action_of(ship)).due().unwrap();
    let answer = play.view().recommendation(side, &decision, |it| *it != Command::Act(Action::Focus));
    assert!(matches!(answer, Command::Act(Action::Lock(_))), "{answer:?}");
}

/// Random squads, full of upgrades, on a table so small that they meet at once.
fn brawl(seed: u64) -> Scenario {
    let (library, rng) = (Library::shipped(), &mut player_rng(seed));
    let [rebel, imperial] = [seed, seed / 3]
        .map(|nth| Force::Squad(Squad::random(Faction::ALL[nth as usize % 3], 100, &library.cards, rng)));
    let mut scene = Scene::unplaced(["rookiepilot", "academypilot"]).dogfight(6).number("depth", 200.0);
    (scene.file.table, scene.file.asteroids) = (Table { width: 700.0, depth: 700.0 }, Some(1));
    ScenarioFile { rebel, imperial, ..scene.file }.resolve(library).unwrap()
}

/// Plays seeded games by the recommendations, and shows each with what `quick` would do and what came of it.
fn each_recommendation(mut look: impl FnMut(&View, Side, &Decision, [&Command; 2], &[Event])) {
    for (seed, scenario) in (0..).zip(scenarios().into_iter().chain((0..120).map(brawl))) {
        let (mut game, mut chance, mut rng) = (begun(&scenario, seed), Chance::seeded(seed), player_rng(seed));
        while let Some(seat) = game.due().first() {
            let (decision, quick) = (game.decision(seat).unwrap(), game.quick(seat, &mut rng));
            if matches!(decision, Decision::PlaceAsteroid { .. } | Decision::Deploy { .. } | Decision::Plan { .. }) {
                quick.iter().for_each(|it| game.apply(seat, it, &mut chance, &mut Events::ignored()).unwrap());
                continue;
            }
            let (view, side, mut events) = (game.view(Viewer::Seat(seat)), Side::of(seat).unwrap(), Events::kept());
            let answer = view.recommendation(side, &decision, |_| true);
            game.apply(seat, &answer, &mut chance, &mut events).unwrap_or_else(|it| panic!("seed {seed}: {it:?}"));
            look(&view, side, &decision, [&answer, &quick[0]], &events.into_vec());
        }
    }
}

#[test]
fn over_whole_games_no_recommended_card_or_action_hurts_its_own_side_and_the_rest_are_the_coachs() {
    let (mut all, mut spared) = (0, 0);
    each_recommendation(|view, side, decision, [answer, quick], events| {
        let is_under_fire = view.attack.as_ref().is_some_and(|it| view[it.shot.target].side == side);
        let is_chosen = matches!(decision, Decision::Act { .. } | Decision::UseCard { optional: true, .. });
        let goes_on = |event: &&Event| {
            use Event::*;
            !matches!(event, TurnBegan { .. } | TurnEnded { .. } | PhaseBegan { .. } | AttackEnded)
                && !matches!(event, Moved { how: MoveKind::Manoeuvre { .. }, .. })
// A fire on board burns at the same moment as other cards are used, whatever is done with those.
&& !matches!((decision, event), (Decision::UseCard { .. }, CardUsed { card: CardRef { card: Card::Damage(_), .. }, .. }))
        };
        let hurts = |event: &Event| match *event {
            Event::ShieldLost { ship, .. } | Event::DamageDealt { ship, .. } => {
                view[ship].side == side && !is_under_fire
            }
            Event::CritTaken { .. } => true,
            _ => false,
        };
        let is_hurt = is_chosen && *answer != Command::Pass && events.iter().take_while(goes_on).any(hurts);
        assert!(!is_hurt, "{answer:?} to {decision:?}: {events:#?}");
        assert!(answer == quick || !matches!(decision, Decision::PassRole { .. }));
        // A player's dice are searched, and a card's question is not tried, so those may differ from those of `quick`.
        if matches!(decision, Decision::Act { .. } | Decision::Attack { .. } | Decision::Order { .. }) {
            (all, spared) = (all + 1, spared + u32::from(answer != quick));
        }
    });
    assert!(spared > 0 && spared * 50 < all, "{spared} of {all} differ from the coach's");
}

#[test]
fn over_whole_games_the_recommended_weapon_is_never_far_worse_than_another() {
    let mut fired = 0;
    each_recommendation(|view, _, decision, [answer, quick], _| {
        let (Decision::Attack { ship, granted_by, options, .. }, &Command::Attack { weapon, target }) =
            (decision, answer)
        else {
            return;
        };
        let shot = |weapon| view.offered_shot(*ship, *granted_by, weapon, target).unwrap();
        let damage = |weapon| {
            let chances = view.shot_odds(&shot(weapon)).damage.into_iter().zip(0..);
            chances.map(|(chance, damage)| chance * f64::from(view[target].life().min(damage))).sum::<f64>()
        };
        // An ion weapon is fired for its token, and the coach may fire one that hurts a friend.
        if view.fixed_damage(&shot(weapon)).is_some() || view[target].hull == 0 || answer != quick {
            return;
        }
        fired += u32::from(view[*ship].secondary(weapon).is_some_and(|it| it.one_use));
        for other in options.iter().filter(|it| it.barred.is_none() && it.target == target) {
            assert!(
                damage(other.weapon) < damage(weapon) + 1.0,
                "{answer:?} in place of {other:?} by {}",
                view[*ship].pilot.id
            );
        }
    });
    assert!(fired > 10, "{fired}");
}

#[test]
fn a_side_may_concede_any_decision_and_no_computer_does() {
    let (mut game, mut chance, mut rng) = (begun(&default_scenario(), 1), Chance::seeded(1), player_rng(1));
    while let Some(seat) = game.due().first() {
        let mut conceded = game.clone();
        apply(&mut conceded, seat, &[Command::Concede]);
        let winner = Side::of(seat).unwrap().other();
        assert_eq!((conceded.outcome(), conceded.due().first()), (Some(Outcome::Won(winner.seat())), None));
        assert_eq!(conceded.view(Viewer::Public).winner, Some((winner, Victory::Conceded)));
        let other = winner.seat();
        assert_eq!(game.accepts(other, &Command::Concede), game.due().contains(other));

        assert!(!game.random(seat, &mut rng).contains(&Command::Concede));
        game.quick(seat, &mut rng)
            .iter()
            .for_each(|it| game.apply(seat, it, &mut chance, &mut Events::ignored()).unwrap());
    }
    assert!(game.view(Viewer::Public).winner.is_some_and(|(_, how)| how != Victory::Conceded));
}
