//! Positions of Prisoners: any step of a game as a file, and how a bad one is refused.

use std::collections::BTreeSet;

use rangeband::playable::{Analysable, Editable};
use rangeband_core::{
    Chance, Computer, Document, Events, Game, Record, Seat, Viewer, player_rng, random_command, to_ron,
};
use rangeband_prisoners::{Bid, Command, Phase, Place, Prisoners, ScenarioFile, Side, View};

const OWN_RULES: &str = r#"terrain: Fixed([(kind: "well", x: 9, y: 9)]), rules: (table_depth: 22, table_width: 26, turns: 3),
    cages: [(name: "A", holds: South, x: 5, y: 12), (name: "B", holds: North, x: 15, y: 10)],
    terrain_kinds: [(id: "well", name: "Well", cost: 1, diameter: 2, traits: [Impassable])],
    damage_tables: [(id: "light", damage: [1, 2, 3, 4, 20])]"#;

fn read(text: &str) -> ScenarioFile {
    Document::parse("test.ron", text).and_then(|it| it.read()).unwrap_or_else(|faults| panic!("{faults}{text}"))
}

fn begin(file: &ScenarioFile, seed: u64) -> Record<Prisoners> {
    Record::new(Prisoners::resolve(file).unwrap_or_else(|faults| panic!("{faults:?}{}", to_ron(file))), seed).unwrap()
}

/// Every third game is between quick players, who free and fight far more than random ones do.
fn played(seed: u64) -> Record<Prisoners> {
    let companies = ["lantern-company", "cinder-host", "ash-pilgrims", "salt-road-band"];
    let [south, north] = [seed, seed / 2 + 1].map(|nth| companies[nth as usize % 4]);
    let ground =
        ["terrain: ReadyMade", "terrain: Terraform", OWN_RULES, "terrain: Terraform", OWN_RULES][seed as usize % 5];
    let text = format!(r#"(game: "prisoners", name: "", south: Ready("{south}"), north: Ready("{north}"), {ground})"#);
    let (mut record, rng) = (begin(&read(&text), seed), &mut player_rng(seed));
    while let Some((seat, random)) = random_command(record.game(), rng) {
        let command = match seed {
            _ if seed % 7 == 1 && record.history().steps().len() as u64 == seed * 3 - 3 => Command::Concede,
            _ if seed.is_multiple_of(3) => record.game().quick(seat, rng).remove(0),
            _ => random,
        };
        record.play(seat, command).unwrap();
    }
    record
}

/// Without what no rule reads: the last dice, old bids, and how the fallen were.
fn table(game: &Prisoners, viewer: Viewer) -> View {
    let mut view = View { rolls: Vec::new(), length_die: None, ..game.view(viewer) };
    view.companies.iter_mut().filter(|_| view.phase > Phase::Terraforming).for_each(|it| it.bid = Bid::Unmade);
    view.sectors.iter_mut().filter(|_| view.phase == Phase::Over).for_each(|it| *it = None);
    view.models
        .iter_mut()
        .filter(|it| it.place == Place::Eliminated)
        .for_each(|it| (it.loaded, it.freed) = (false, false));
    view
}

#[test]
fn any_step_of_any_game_goes_through_its_file_and_plays_on_identically() {
    let mut asked = BTreeSet::new();
    for seed in 0..16 {
        let record = played(seed);
        let steps = record.history().steps();
        for from in 0..=steps.len() {
            let (text, was) = (to_ron(&Prisoners::position_of(&record, from, None)), record.position(from));
            let mut game = begin(&read(&text), 99).game().clone();
            assert!(Prisoners::lay_out(&read(&text)).is_some(), "{text}");
            for seat in [Seat(0), Seat(1)] {
                assert_eq!(table(&game, Viewer::Seat(seat)), table(was, Viewer::Seat(seat)), "{text}");
                assert_eq!((game.decision(seat), game.outcome()), (was.decision(seat), was.outcome()), "{text}");
                asked.extend(game.decision(seat).and_then(|it| format!("{it:?}").split(' ').next().map(str::to_owned)));
            }
            // The whole of the rest from some steps, and from the others until well after the activation.
            for step in steps[from..].iter().take(if from % 16 == 0 { usize::MAX } else { 5 }) {
                let (chance, mut events) = (&mut Chance::scripted(step.chance.clone()), Events::kept());
                game.apply(step.seat, &step.command, chance, &mut events).unwrap();
                assert_eq!(events.into_vec(), step.events, "{text}");
            }
        }
    }
    assert_eq!(asked.len(), 11, "a kind of decision was never met: {asked:?}");
}

#[test]
fn a_bid_goes_only_into_the_position_of_a_viewer_who_knows_it() {
    let record = played(3);
    let (bidder, Command::Bid(bid)) = (record.history().steps()[0].seat, &record.history().steps()[0].command) else {
        panic!()
    };
    let side = Side::of(bidder).unwrap();
    for (viewer, knows) in
        [(Viewer::Seat(bidder), true), (Viewer::Seat(side.other().seat()), false), (Viewer::Public, false)]
    {
        let file = Prisoners::position_of(&record, 1, Some(viewer));
        assert_eq!(file.positions.under_way.as_ref().unwrap().of(side).bid.as_ref(), knows.then_some(bid));
        assert_eq!(begin(&file, 0).game().due().contains(bidder), !knows);
    }
}

#[test]
fn the_documented_position_plays_and_each_fault_in_it_is_named_at_its_field() {
    let page = include_str!("../../docs/reference/prisoners-scenarios.md");
    let example = page.split("```ron").nth(2).unwrap().split("```").next().unwrap();
    let game = begin(&read(example), 0).game().clone();
    let view = game.view(Viewer::Public);
    assert!(game.due().contains(Side::North.seat()) && view.cages[1].opened && view.models[0].life == 9);
    assert_eq!((view.score(Side::South).total(), view.companies[0].command.current, view.turn), (4, 3, 4));
    let cases = [
        ("wounds: 5", "wounds: 14", "south[0].wounds"),
        ("wounds: 5", "freed: true", "south[0]"),
        ("At(9, 9)", "Undeployed", "south[2]"),
        ("At(22.5, 18)", "Standing(x: 22.5, y: 18, unloaded: true)", "north[0]"),
        ("x: 19, y: 14", "x: 1e300, y: 14", "north[2]"),
        ("turn: 4", "turn: 6", "under_way.turn"),
        ("spent: 2", "spent: 6", "under_way.south.spent"),
        ("freed: 3", "freed: 4294967295", "under_way.south.freed"),
        ("spent: 2", "bid: [1]", "under_way.south.bid"),
        ("to_act: North", r#"opened: ["N1"]"#, "under_way.opened[0]"),
        ("to_act: North", "after: 200", "under_way.after"),
        ("to_act: North", "settled: [200]", "under_way.settled"),
        ("to_act: North", "conceded: North", "under_way.conceded"),
        ("to_act: North", "active: (model: 0, action: Attack(3))", "under_way.active"),
        ("to_act: North", "active: (model: 99, action: Free(99))", "under_way.active"),
    ];
    for (old, new, field) in cases {
        let file = read(&example.replace(old, new));
        let faults = Vec::from_iter(Prisoners::resolve(&file).unwrap_err().iter().map(|it| it.field_path.to_string()));
        assert_eq!(faults, [format!("positions.{field}")], "{new}");
        assert!(Prisoners::lay_out(&file).is_some(), "the editor cannot show {new}");
    }
}

#[test]
fn the_computer_plays_on_with_what_is_left_of_two_companies() {
    let text = r#"(game: "prisoners", name: "", terrain: ReadyMade, south: Company((name: "", models: ["oath-twin"])),
        north: Company((name: "", models: ["cinder-tyrant", "ash-prophet", "dune-stalker"])),
        positions: (south: [At(12, 15)], north: [At(18, 15), At(3, 28), Undeployed], under_way: (turn: 1)))"#;
    let (mut record, rng) = (begin(&read(text), 1), &mut player_rng(1));
    while let Some(seat) = record.game().due().first() {
        record.play(seat, record.game().quick(seat, rng).remove(0)).unwrap();
    }
    assert!(record.game().outcome().is_some());
}
