//! Dice, damage and the exchange.

use crate::scene::*;

/// Two models in contact.
fn duel(south: &str, north: &str) -> (Scene, ModelId, ModelId) {
    let large = [south, north].into_iter().filter(|id| profile(id).is(Keyword::Large)).count() as f64;
    let scene = Scene::new(&[(south, At(15.0, 4.0))], &[(north, At(15.0, 5.2 + 0.2 * large))]);
    let ([one], [other]) = (scene.ids(South), scene.ids(North));
    (scene, one, other)
}

fn swordhand_against(target: &str) -> Blow {
    let (scene, one, other) = duel("swordhand", target);
    scene.preview(one, Attack(other), &[]).attack
}

#[test]
fn p_1_dice_have_six_even_sides() {
    let mut counts = [0; 6];
    for seed in 0..300 {
        let (mut scene, one, other) = duel("swordhand", "swordhand");
        let act = Command::Act { model: one, action: Attack(other), path: Vec::new(), push: 0 };
        scene.game.apply(South.seat(), &act, &mut Chance::seeded(seed), &mut Events::ignored()).unwrap();
        scene.view().rolls.iter().flat_map(|roll| &roll.dice).for_each(|&die| counts[usize::from(die) - 1] += 1);
    }
    assert!(counts.iter().all(|count| (340..460).contains(count)), "{counts:?}");
}

#[test]
fn p_30_each_point_above_five_rolls_one_miss_again() {
    let (mut scene, captain, pilgrim) = duel("lantern-captain", "pilgrim");
    scene.dice(&[4, 3, 2, 6, 1, 1, 5, 1, 1, 1]).order(captain, Attack(pilgrim), &[], 1).unwrap();
    let roll = &scene.view().rolls[0];
    assert_eq!((&roll.first[..], &roll.dice[..], roll.hits), (&[4, 3, 2, 6, 1][..], &[4, 1, 5, 6, 1][..], 3));
    let feeble =
        Blow { base: 1, modifiers: Modifiers { rush: -1, ..Modifiers::default() }, ..swordhand_against("pilgrim") };
    assert_eq!(feeble.dice(), 1);
    assert_eq!(Blow { base: 12, ..feeble }.rerolls(), 5, "no die is rolled again twice");
}

#[test]
fn p_31_p_32_protection_comes_off_the_table_once_and_stops_at_nothing() {
    assert_eq!(swordhand_against("caravan-guard").odds().loss, [0, 1, 3, 5, 7, 9]);
    let (mut scene, torch, guard) = duel("torch-bearer", "caravan-guard");
    scene.dice(&[6, 1, 1, 1]).act(torch, Attack(guard), &[]).unwrap();
    assert_eq!((scene.model(guard).life, scene.model(torch).life), (8, 4));
    assert_eq!(Blow { protection: 4, ..swordhand_against("pilgrim") }.odds().loss[1], 0);
}

#[test]
fn p_33_a_model_with_no_life_left_is_removed() {
    let (mut scene, sword, ravager) = duel("swordhand", "ravager");
    scene.dice(&[4, 4, 4, 4, 1, 1, 1, 1]).act(sword, Attack(ravager), &[]).unwrap();
    assert_eq!((scene.model(ravager).life, scene.model(ravager).place), (0, Place::Eliminated));
    assert!(!scene.view().waiting(North).contains(ravager));
    assert!(scene.check(sword, Walk, &[(15.0, 7.0)]).is_ok());
}

#[test]
fn p_34_p_12_frenzy_adds_a_die_at_half_life_rounded_down() {
    for (north, dice, life, frenzy) in
        [("pilgrim", [6, 6, 1, 1], 5, 0), ("ravager", [6, 6, 1, 1], 4, 1), ("swordhand", [6, 6, 1, 1], 4, 0)]
    {
        let (mut scene, sword, enemy) = duel("swordhand", north);
        scene.dice(&[&dice[..], &MISSES].concat()).act(sword, Attack(enemy), &[]).unwrap();
        let blow = scene.preview(enemy, Attack(sword), &[]).attack;
        assert_eq!((scene.model(enemy).life, blow.modifiers.frenzy), (life, frenzy), "{north}");
        assert_eq!(scene.view().is_wounded(&scene.model(enemy)), life == 4);
    }
}

#[test]
fn p_35_both_results_apply_at_once_so_both_can_fall() {
    let (mut scene, one, other) = duel("swordhand", "ravager");
    scene.dice(&[6; 8]).act(one, Attack(other), &[]).unwrap();
    assert_eq!([one, other].map(|model| scene.model(model).place), [Place::Eliminated; 2]);
    assert_eq!(Side::BOTH.map(|side| scene.view().score(side).total()), [1, 1]);
}

#[test]
fn p_35_a_model_ripostes_every_time_even_once_it_has_acted() {
    let mut scene =
        Scene::new(&[("swordhand", At(15.0, 4.0))], &[("pilgrim", At(15.0, 5.2)), ("pilgrim", At(15.0, 2.8))]);
    let [sword] = scene.ids(South);
    scene.act(sword, Hold, &[]).unwrap();
    for pilgrim in scene.ids::<2>(North) {
        scene.dice(&[1, 1, 1, 1, 6, 1, 1, 1]).act(pilgrim, Attack(sword), &[]).unwrap();
        assert_eq!((scene.view().turn, scene.model(pilgrim).life), (1, 7));
    }
}

#[test]
fn p_36_p_9_support_comes_from_significant_friends_with_no_other_enemy() {
    let support = |friends: &[(&str, Start)], more: &[(&str, Start)]| {
        let (south, north) = ([("swordhand", At(15.0, 3.8))], [("pilgrim", At(15.0, 5.0))]);
        let scene = Scene::new(&[&south, friends].concat(), &[&north, more].concat());
        let ([sword], [pilgrim]) = (scene.ids(South), scene.ids(North));
        let blows = [
            scene.preview(sword, Attack(pilgrim), &[]).attack,
            scene.preview(pilgrim, Attack(sword), &[]).riposte.unwrap(),
            scene.view().one_sided(sword, pilgrim).unwrap().attack,
        ];
        assert_eq!(blows, [blows[0]; 3]);
        blows[0].total() - 4
    };
    let ring = [At(16.2, 5.0), At(13.8, 5.0), At(15.0, 6.2)].map(|start| ("swordhand", start));
    assert_eq!([0, 1, 2, 3].map(|count| support(&ring[..count], &[])), [0, 1, 2, 2]);
    assert_eq!(support(&[("torch-bearer", At(16.2, 5.0))], &[]), 0);
    assert_eq!(support(&ring[..1], &[("spark-imp", At(17.4, 5.0))]), 0);
}

#[test]
fn worked_example_of_the_dice() {
    let blow = swordhand_against("swordhand");
    assert_eq!(blow.odds().hits.map(|chance| chance * 16.0), [1.0, 4.0, 6.0, 4.0, 1.0, 0.0]);
    assert_eq!(Blow { base: 7, ..blow }.odds().hits.map(|chance| chance * 128.0), [1.0, 7.0, 21.0, 35.0, 40.0, 24.0]);
    let (scene, one, other) = duel("swordhand", "swordhand");
    let mean = |action| scene.preview(one, action, &[]).attack.odds().mean_loss;
    assert_eq!([Attack(other), Charge(other), Rush(other)].map(mean), [4.0, 5.0, 3.0]);
    assert_eq!((blow.odds().hurts, blow.odds().eliminates), (15.0 / 16.0, 1.0 / 16.0));
    let pushed = scene.preview(one, Attack(other), &[]).pushed(2, 1);
    assert_eq!((pushed.attack.total(), pushed.riposte.unwrap().total()), (6, 5));
}

#[test]
fn worked_example_of_the_pace() {
    let rolls_to_eliminate = |profile: &Profile| {
        let Profile { defence, protection, life, .. } = *profile;
        let odds = Blow { defence, protection, ..swordhand_against("swordhand") }.odds();
        let mut rolls = vec![0.0];
        for left in 1..=usize::from(life) {
            let outcomes = odds.hits.iter().zip(odds.loss).filter(|&(_, loss)| loss > 0);
            let after: f64 = outcomes.map(|(chance, loss)| chance * rolls[left.saturating_sub(loss.into())]).sum();
            rolls.push((1.0 + after) / odds.hurts);
        }
        rolls[usize::from(life)]
    };
    assert_near!(rolls_to_eliminate(&profile("swordhand")), 2.39, 0.005);
    for profile in &Library::shipped().profiles {
        let range = match profile.rank {
            Rank::Officer => 3.7..=5.4,
            Rank::Independent => 3.2..=4.1,
            Rank::Trooper if profile.is(Keyword::Insignificant) => 1.2..=1.4,
            Rank::Trooper if profile.ranged.is_some() => 1.8..=1.9,
            Rank::Trooper => 2.1..=3.1,
        };
        let rolls = (rolls_to_eliminate(profile) * 10.0).round() / 10.0;
        assert!(range.contains(&rolls), "{}: {rolls}", profile.name);
    }
}

#[test]
fn worked_example_of_an_exchange() {
    let mut scene = Scene::new(&[("swordhand", At(15.0, 2.0))], &[("pilgrim", At(15.0, 6.0))]);
    let ([sword], [pilgrim]) = (scene.ids(South), scene.ids(North));
    scene.dice(&[1, 3, 4, 5, 6, 2, 4, 4]).act(sword, Charge(pilgrim), &[(15.0, 4.8)]).unwrap();
    assert_eq!([pilgrim, sword].map(|model| scene.model(model).life), [3, 4]);
    assert!([pilgrim, sword].iter().all(|&model| scene.view().is_wounded(&scene.model(model))));
    assert_eq!(scene.preview(pilgrim, Attack(sword), &[]).attack.total(), 4);
}
