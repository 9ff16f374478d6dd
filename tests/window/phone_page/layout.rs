//! Nothing scrolls or spills, and everything is large enough for a thumb, in each language and at its most crowded.

use rangeband::phones::OnPhone;

use rangeband_prisoners::Prisoners;
use rangeband_space_alert::{Command, Seconds, SpaceAlert};
use rangeband_text::Language;
use rangeband_xwing::XWing;

use super::{BIDDING, Desk, dogfight, mission};
use crate::browser::{Phone, SCREENS};

struct Inspector {
    phone: Phone,
    language: Language,
    faults: Vec<String>,
}

impl Inspector {
    fn in_each_language(work: impl Fn(&mut Self)) {
        let mut inspector = Self { phone: Phone::new(), language: Language::English, faults: Vec::new() };
        for language in Language::ALL {
            inspector.language = language;
            work(&mut inspector);
        }
        assert!(inspector.faults.is_empty(), "{:#?}", inspector.faults);
    }

    /// Each game has a port of its own, so the phone has not yet chosen a language for it.
    fn join<G: OnPhone>(&mut self, scenario: &str, seat: u8) -> Desk<G> {
        self.phone.leave();
        let desk = Desk::of(scenario);
        self.phone.join(&desk.link(seat));
        if self.language != Language::English {
            self.phone.tap("Language");
            self.phone.tap(self.language.own_name());
        }
        self.phone.await_element(&format!(".frame[lang={}]", self.language.code()));
        desk
    }

    fn tap(&mut self, selectors: &[&str]) {
        selectors.iter().for_each(|selector| self.phone.tap_element(selector));
    }

    fn check(&mut self, awaited: &str, name: &str) {
        self.phone.await_element(awaited);
        // French has the longest words, so it stands for the others on the larger screens.
        let screens = if self.language == Language::French { &SCREENS[..] } else { &SCREENS[..1] };
        self.faults.extend(self.phone.layout_faults(&format!("{name}-{}", self.language.code()), screens));
        self.faults.extend(self.phone.errors());
    }
}

/// Eight threats, among them those with the most to say.
const CROWDED: &str = r#"(game: "space-alert", name: "Crowded", players: 5, serious_threats: Mixed, common_threats: Mixed,
    timeline: (phase_ends: [600, 700, 800], data_transfers: [750], communications_down: [(at: 760, seconds: 20)],
        threats: [(at: 1, turn: 1, zone: red, card: "E1-07"), (at: 2, turn: 2, zone: white, card: "E2-04"),
            (at: 3, turn: 3, zone: internal, card: "I2-01"), (at: 4, turn: 4, zone: blue, serious: true, card: "SE2-05"),
            (at: 5, turn: 5, zone: red, serious: true, card: "SE2-02"), (at: 6, turn: 6, zone: blue, card: "E1-10"),
            (at: 7, turn: 7, zone: internal, serious: true, card: "SI2-01"),
            (at: 8, turn: 8, zone: internal, serious: true, card: "SI2-03")]))"#;

#[test]
fn space_alert_fits() {
    Inspector::in_each_language(|it| {
        let desk = it.join::<SpaceAlert>(&mission("players: 4"), 1);
        it.tap(&[".gold"]);
        it.check(".scrim", "space-alert-question");
        it.tap(&[".scrim .gold", ".half", ".slot"]);
        it.phone.await_element(".slot .face");
        desk.play(0, Command::Wait(Seconds(301)));
        it.phone.await_element(".countdown");
        it.tap(&[".half"]);
        it.check(".is-target", "space-alert-transfer");
        desk.play(0, Command::Wait(Seconds(800)));
        desk.play(0, Command::ResolveThrough(1));
        it.check(".is-lit", "space-alert-resolution");
        desk.play(0, Command::ResolveThrough(13));
        it.check("dl", "space-alert-score");

        let desk = it.join::<SpaceAlert>(CROWDED, 1);
        desk.play(0, Command::Wait(Seconds(8)));
        it.phone.await_element(".news.internal-lane");
        it.tap(&[".tools :last-child"]);
        for turn in [5, 7, 8] {
            it.tap(&[&format!(".threat-tab:nth-child({turn})")]);
            it.check(".threat", &format!("space-alert-threat-{turn}"));
        }
        desk.play(0, Command::Wait(Seconds(751)));
        it.tap(&[".half"]);
        it.check(".is-giving", "space-alert-large-hand");

        let desk = it.join::<SpaceAlert>(&mission("players: 2, crew: 5"), 1);
        desk.play(0, Command::Wait(Seconds(600)));
        it.phone.await_element(".news.urgent");
        it.tap(&[".tabs :last-child", ".half"]);
        it.check(".count", "space-alert-androids");
    });
}

/// A ship with side arcs, and a mine ahead of it.
const MINED: &str = r#"(game: "xwing", name: "Mined", initiative: Rebel, dogfight: (), asteroids: 0,
    rebel: Squad((ships: [(pilot: "trandoshanslaver")])),
    imperial: Squad((ships: [(pilot: "scimitarsquadronpilot", upgrades: ["connernet"])])),
    positions: (rebel: [(x: 450, y: 700, heading: 180)], imperial: [(x: 450, y: 200, heading: 180)],
        under_way: (round: 2, phase: Planning, bombs: [(ship: 1, card: "connernet", x: 450, y: 450, heading: 0)])))"#;

#[test]
fn the_duels_fit() {
    let places = Vec::from_iter(
        (0..16).map(|nth| format!("x: {}, y: {}, heading: 180", 90 + nth % 8 * 100, 760 + nth / 8 * 90)),
    );
    let swarm = Vec::from_iter(places.iter().map(|place| ("academypilot", place.as_str())));
    let rebels = [
        ("redsquadronveteran", "x: 380, y: 520, heading: 10, stress: 1, jam: 1, weapons_disabled: 1"),
        ("outerrimsmuggler", "x: 120, y: 90, heading: 270"),
        ("rookiepilot", "x: 520, y: 480, heading: 0"),
        ("goldsquadronpilot", "x: 250, y: 500, heading: 20"),
    ];
    Inspector::in_each_language(|it| {
        let _desk = it.join::<XWing>(&dogfight(&rebels, &swarm), 0);
        it.tap(&[".move:has(.green)"]);
        it.check(".ghost", "xwing-wide-dial");
        it.tap(&[".gold", ".move"]);
        it.check(".is-warned .ghost", "xwing-warning");

        let _desk = it.join::<XWing>(&dogfight(&rebels, &swarm), 1);
        it.tap(&[".ships > :last-child", ".move"]);
        it.check(".ghost", "xwing-sixteen");

        let _desk = it.join::<XWing>(MINED, 0);
        it.tap(&[".move:has(.green)"]);
        it.phone.await_element(".map .bomb");
        it.check(".map .arc + .arc", "xwing-bombs-and-arcs");

        let _desk = it.join::<Prisoners>(BIDDING, 0);
        it.tap(&[".stepper > :last-child", ".sector:nth-child(3)", ".stepper > :last-child"]);
        it.check(".sector .coin", "prisoners-bid");
        it.tap(&[".gold"]);
        it.check("dl", "prisoners-sealed");
        it.tap(&["header button"]);
        it.check(".scrim", "languages");
    });
}
