//! Sound files of every kind, to mutate: the shipped ones, the manual's examples, and saves of random games.

use rangeband::playable::{Analysable, Playable};
use rangeband_assets as assets;
use rangeband_core::{Computer, Document, Record, player_rng, random_command, to_ron};
use rangeband_prisoners::Prisoners;
use rangeband_xwing::{Faction, Library, Mission, Rules, Squad, XWing};
use serde_json::json;

use super::{FILE, Target};
use crate::with_game;

macro_rules! texts {
    ($folder:literal: $($file:literal)*) => {
        [$(include_str!(concat!("../../", $folder, "/", $file))),*]
    };
}

const MANUAL: [&str; 6] = texts!("docs/reference": "xwing-scenarios.md" "free-table-scenarios.md"
    "prisoners-scenarios.md" "scenarios.md" "space-alert-files.md" "forces.md");
const SAMPLE_SAVES: [&str; 6] = texts!("tests/saves/format-1": "den-of-thieves-set-up.ron" "dogfight-second-mine.ron" "free-table.ron"
    "prisoners-bidding.ron" "prisoners-finished.ron" "space-alert-planning.ron");
const SAMPLE_CAMPAIGN: &str = include_str!("../../tests/saves/format-7/space-alert-campaign.ron");
const OWN_MISSION: &str = include_str!("../../docs/examples/rescue.ron");
const TABLES: [&str; 2] = texts!("docs/examples": "space-alert-game.ron" "space-alert-puzzle.ron");
/// Enough for a fight in a small game. A longer save only slows each try.
const SAVED_STEPS: usize = 60;

impl Target {
    pub fn seeds(self) -> Vec<String> {
        match self {
            Self::Scenario => scenarios(),
            Self::Save => {
                let samples = SAMPLE_SAVES.into_iter().chain([SAMPLE_CAMPAIGN]).map(str::to_owned);
                scenarios().iter().map(|it| saved(it)).chain(samples).collect()
            }
            Self::Force => forces(),
            Self::List => lists(),
            Self::SpaceAlert => tables(),
            Self::Phone => crate::phone::seeds(),
            Self::Settings => texts!("tests/settings": "format-1.ron").map(str::to_owned).into(),
        }
    }

    /// Texts whose words and values a mutation may borrow: the seeds, and all the cards.
    pub(super) fn donors(self) -> Vec<String> {
        let cards = ["xwing", "prisoners", "space-alert"].into_iter().flat_map(assets::folder);
        self.seeds().into_iter().chain(cards.map(|(_, text)| text.to_owned())).collect()
    }
}

/// The manual's RON and JSON examples that have one of these fields.
fn examples(fields: &[&str]) -> impl Iterator<Item = String> {
    let blocks = MANUAL.iter().flat_map(|page| page.split("```").skip(1).step_by(2));
    let examples = blocks.filter_map(|block| block.strip_prefix("ron").or(block.strip_prefix("json")));
    let is_wanted =
        |text: &&str| Document::parse(FILE, text).is_ok_and(|file| fields.iter().any(|it| file.has_field(it)));
    examples.filter(is_wanted).map(str::to_owned)
}

fn scenarios() -> Vec<String> {
    let shipped = assets::folder("scenarios").into_iter().map(|(_, text)| text.to_owned());
    let table = format!("(game: \"space-alert\", name: \"Entered\", table: {})", TABLES[0]);
    shipped
        .chain(examples(&["game"]))
        .chain((0..3).map(brawl))
        .chain([table, OWN_MISSION.to_owned()])
        .chain(missions())
        .chain(positions::<XWing>("den-of-thieves", "dial_set: this_round: played_since: faceup: off_table:"))
        .chain(positions::<Prisoners>("prisoners", "Undeployed spent: active: Eliminated("))
        .collect()
}

/// For each of these words, the last position that has it in the first game between Quick players that has one.
fn positions<G: Analysable + Computer>(scenario: &str, words: &str) -> Vec<String> {
    let text = assets::text(&format!("scenarios/{scenario}.ron")).expect("it is shipped");
    let file = Document::parse(FILE, text).expect("a seed is well formed");
    let played = |seed| {
        let (mut record, rng) = (G::start(&file, seed).expect("a shipped scenario starts"), &mut player_rng(seed));
        while let Some(seat) = record.game().due().first() {
            for command in record.game().quick(seat, rng) {
                record.play(seat, command).expect("the computer's move is legal");
            }
        }
        record
    };
    let last_with = |word: &str| {
        (1..=10).map(played).find_map(|record| {
            let steps = (0..record.history().steps().len()).rev();
            steps.map(|step| to_ron(&G::position_of(&record, step, None))).find(|text| text.contains(word))
        })
    };
    words.split(' ').filter_map(last_with).collect()
}

/// The shipped missions, each as if a player had written it into a scenario.
fn missions() -> impl Iterator<Item = String> {
    Library::shipped().missions.iter().map(|mission| {
        let [rebel, imperial] =
            [(&mission.rebel, Faction::Rebel), (&mission.imperial, Faction::Imperial)].map(|(side, faction)| {
                let ready = Library::shipped().squads_of(faction).next().expect("each faction has a squad");
                if side.printed.is_some() { "Printed".to_owned() } else { format!("Ready({:?})", ready.id) }
            });
        let rules = ron::to_string(&Rules::Own(Box::new(Mission { words_of: mission.id.clone(), ..mission.clone() })))
            .expect("a mission is plain data");
        format!("(game: \"xwing\", name: \"Own\", rebel: {rebel}, imperial: {imperial}, rules: {rules})")
    })
}

/// Random squads that start within range of each other, so that cards are used from the first round.
pub fn brawl(seed: u64) -> String {
    let rng = &mut player_rng(seed);
    let [(rebel, north), (imperial, south)] = [(0, 600, 180), (1, 300, 0)].map(|(side, y, heading)| {
        let squad = Squad::random(Faction::ALL[(seed as usize % 3 + side) % 3], 70, &Library::shipped().cards, rng);
        let starts = (0..squad.ships.len())
            .map(|nth| format!("(x: {}, y: {y}, heading: {heading}, facedown: 1)", 300 + 90 * nth));
        (ron::to_string(&squad).expect("a squad is plain data"), Vec::from_iter(starts).join(", "))
    });
    format!(
        "(game: \"xwing\", name: \"Brawl\", rebel: Squad({rebel}), imperial: Squad({imperial}), initiative: Rebel,
        dogfight: (rounds: 4), positions: (rebel: [{north}], imperial: [{south}]))"
    )
}

fn saved(scenario: &str) -> String {
    fn play<G: Playable>(file: &Document) -> Option<String> {
        let (mut record, rng) = (Record::<G>::new(G::read_scenario(file).ok()?, 1).ok()?, &mut player_rng(1));
        for _ in 0..SAVED_STEPS {
            let Some((seat, command)) = random_command(record.game(), rng) else { break };
            // A resolved step of Space Alert takes as much room as ten others.
            if record.play(seat, command).is_err() || record.to_save().len() > 25_000 {
                break;
            }
        }
        Some(record.to_save())
    }
    let file = Document::parse(FILE, scenario).expect("a seed is well formed");
    let game: String = file.read_field("game").expect("a scenario names its game");
    with_game!(&game, G => play::<G>(&file)).ok().flatten().unwrap_or_else(|| panic!("{scenario} does not start"))
}

fn forces() -> Vec<String> {
    let (xwing, prisoners) = (Library::shipped(), rangeband_prisoners::Library::shipped());
    let squads = xwing.squads.iter().filter_map(|it| serde_json::to_string(&it.squad.to_xws(&xwing.cards)?).ok());
    let companies = prisoners
        .companies
        .iter()
        .flat_map(|it| [ron::to_string(&it.company).ok(), serde_json::to_string(&it.company).ok()]);
    let own = prisoners.profiles.iter().filter(|it| it.linked.is_none()).step_by(5);
    let own =
        Vec::from_iter(own.map(|it| rangeband_prisoners::Profile { id: format!("own-{}", it.id), ..(**it).clone() }));
    let company = examples(&["pilots", "rank"]);
    squads.take(4).chain(companies.flatten()).chain(ron::to_string(&own).ok()).chain(company).collect()
}

fn lists() -> Vec<String> {
    let Library { squads, cards, .. } = Library::shipped();
    let written = squads.iter().rev().step_by(6).filter_map(|it| it.squad.to_text(cards));
    let container = json!({ "container": Vec::from_iter(squads[..2].iter().map(|it| it.squad.to_xws(cards))) });
    let typed = [
        "My list (98)\n\nHan Solo [Luke Skywalker, R2-D2, Millennium Falcon] (58)\n2x Tala Squadron Pilot + Cluster Missiles",
        "[b]Darth Vader (29)[/b]\n[i]TIE/x1 (0)[/i]\n\n<b>\"Echo\" - TIE Phantom</b><br />\n[url=https://example.org]See[/url]",
    ];
    written.chain(typed.map(str::to_owned)).chain([container.to_string()]).collect()
}

fn tables() -> Vec<String> {
    let puzzle = json!({
        "mode": "mission",
        "trajectories": { "red": 1, "white": 7, "blue": 3, "internal": 2 },
        "threats": [
            { "card": "SI2-01", "turn": 2, "zone": "internal" },
            { "card": "E2-03", "turn": 3, "zone": "blue" },
        ],
        "setup": { "stations": ["lower-red"], "active_squad": [0], "shield": { "red": 2, "white": 0, "blue": 1 } },
        "crew_size": 2,
    });
    let mut game = puzzle.clone();
    let board = ["lift", "C", "B", "A!", "bots", "heroic-A", "-", "blue", "C", "A", "red", "-"];
    game["crew"] = json!([board, board]);
    TABLES.map(str::to_owned).into_iter().chain([puzzle, game].map(|it| it.to_string())).collect()
}
