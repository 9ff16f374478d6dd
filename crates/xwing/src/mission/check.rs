//! The limits on a mission's file. With the referee's count of effects, they keep every game finite.

use rangeband_core::{Cause, Field, FieldFault, FieldPath, same_word};

use super::MAX_MARKERS;
use crate::ids::{MAX_OBJECTS, MAX_SPECIAL_RULES, MAX_TOKEN_SHIPS};
use crate::script::short_id;
use crate::{
    Ability, Amount, Bound, Cards, Drift, Group, Library, Limit, Mission, Pieces, Placing, Reinforcements, ScriptCheck,
    SetupStep, Side, Sum, TableEdge, fields,
};

/// For each of a mission's other lists.
const MAX_ENTRIES: usize = 20;
pub const MAX_BRIEFING: usize = 4;
const MAX_SCORES: usize = 2;
const MAX_LIMITS: usize = 8;
/// Each multiplies the parts of a zone by its edges.
const MAX_WITHIN: usize = 2;
/// Of all its abilities, exits, victories and scores together, by [`ScriptCheck::weight`].
const MAX_WEIGHT: usize = 1000;

struct Checking<'a> {
    mission: &'a Mission,
    cards: &'a Cards,
    script: ScriptCheck<'a>,
    at: &'a FieldPath,
    faults: Vec<FieldFault>,
}

fn at_most(found: usize, limit: usize) -> Result<(), Cause> {
    if found <= limit { Ok(()) } else { Err(Cause::new("file-too-many-items").with("limit", limit)) }
}

fn unless(is_sound: bool, message: &'static str) -> Result<(), Cause> {
    if is_sound { Ok(()) } else { Err(Cause::new(message)) }
}

impl Mission {
    /// A scenario file's own mission, under the id of the shipped one whose words it keeps, or else under none.
    pub(crate) fn with_its_words(&self, library: &Library) -> Result<Self, FieldFault> {
        let mission = Self { id: String::new(), words_of: String::new(), ..self.clone() };
        if self.words_of.is_empty() {
            return Ok(mission);
        }
        let (at, ids) = (FieldPath::of("rules.words_of", &[]), library.missions.iter().map(|it| it.id.as_str()));
        let unknown = || at.fault(Cause::unknown("xwing-unknown-mission", &self.words_of, ids));
        let shipped = library.mission(&self.words_of).ok_or_else(unknown)?;
        // Its words quote its numbers, but none of its lengths.
        match shipped.numbers.iter().find(|it| !it.length && self.numbers.iter().all(|own| own.id != it.id)) {
            Some(lacking) => Err(at.fault(Cause::new("xwing-words-need-number").with("word", lacking.id.as_str()))),
            None => Ok(Self { id: shipped.id.clone(), ..mission }),
        }
    }

    /// The lists that are too long. The other checks search them, so these come first.
    pub(crate) fn length_faults(&self, at: &FieldPath) -> Vec<FieldFault> {
        let lists = [
            ("briefing", self.briefing.len(), MAX_BRIEFING),
            ("numbers", self.numbers.len(), MAX_ENTRIES),
            ("sums", self.sums.len(), MAX_ENTRIES),
            ("token_ships", self.token_ships.len(), MAX_TOKEN_SHIPS),
            ("objects", self.objects.len(), MAX_ENTRIES),
            ("markers", self.markers.len(), MAX_MARKERS),
            ("counters", self.counters.len(), MAX_ENTRIES),
            ("setup", self.setup.len(), MAX_ENTRIES),
            ("special_rules", self.special_rules.len(), MAX_SPECIAL_RULES),
            ("exits", self.exits.len(), MAX_ENTRIES),
            ("victories", self.victories.len(), MAX_ENTRIES),
            ("scores", self.scores.len(), MAX_SCORES),
        ];
        lists
            .into_iter()
            .filter_map(|(field, found, limit)| Some(at.field(field).fault(at_most(found, limit).err()?)))
            .collect()
    }

    /// All else that is wrong with it, once its numbers are sound. It stands at `at` in its file.
    pub(crate) fn faults(&self, cards: &Cards, has_every_card: bool, at: &FieldPath) -> Vec<FieldFault> {
        let mut script = ScriptCheck::new(self, cards);
        script.has_every_card = has_every_card;
        let mut checking = Checking { mission: self, cards, script, at, faults: Vec::new() };
        checking.whole();
        checking.pieces();
        checking.setup();
        checking.play();
        let found = checking.script.weight();
        let too_heavy =
            || at.fault(Cause::new("xwing-mission-too-heavy").with("found", found).with("limit", MAX_WEIGHT));
        checking.faults.extend((found > MAX_WEIGHT).then(too_heavy));
        checking.faults
    }

    /// The faults in the names by which its numbers limit each other, which come before those of the numbers.
    pub(crate) fn bound_faults(&self, cards: &Cards, at: &FieldPath) -> Vec<FieldFault> {
        let script = ScriptCheck::new(self, cards);
        let mut checking = Checking { mission: self, cards, script, at, faults: Vec::new() };
        checking.each("numbers", &self.numbers, |it, number| {
            if let Bound::Of(most) = &number.most { it.script.amount(most) } else { Ok(()) }
        });
        checking.each("sums", &self.sums, |it, Sum { of, at_most: most }| {
            at_most(of.len().max(most.len()), MAX_ENTRIES)?;
            of.iter().cloned().map(Amount::Named).chain(most.clone()).try_for_each(|amount| it.script.amount(&amount))
        });
        checking.faults
    }

    /// Spells each picture that it names as `known` does, and gives the faults of those that are not there.
    pub(crate) fn find_pictures(&mut self, known: &[String], at: &FieldPath) -> Vec<FieldFault> {
        let lists = [
            ("briefing", Vec::from_iter(self.briefing.iter_mut().map(|it| &mut it.picture))),
            ("token_ships", self.token_ships.iter_mut().map(|it| &mut it.picture).collect()),
            ("objects", self.objects.iter_mut().map(|it| &mut it.picture).collect()),
            ("markers", self.markers.iter_mut().map(|it| &mut it.picture).collect()),
            ("special_rules", self.special_rules.iter_mut().map(|it| &mut it.picture).collect()),
        ];
        let mut faults = Vec::new();
        for (field, pictures) in lists {
            for (nth, picture) in pictures.into_iter().enumerate().take(MAX_ENTRIES).filter(|it| !it.1.is_empty()) {
                match known.iter().find(|it| same_word(it, picture)) {
                    Some(found) => picture.clone_from(found),
                    None => {
                        let cause = Cause::unknown("xwing-unknown-picture", picture, known.iter().map(String::as_str));
                        faults.push(at.field(field).item(nth).field("picture").fault(cause));
                    }
                }
            }
        }
        faults
    }
}

impl<'a> Checking<'a> {
    fn script(&self) -> ScriptCheck<'a> {
        self.script.clone()
    }

    /// For words that are on no ship's card.
    fn side_script(&self) -> ScriptCheck<'a> {
        let mut script = self.script();
        script.has_a_ship = false;
        script
    }

    fn note(&mut self, at: FieldPath, checked: Result<(), Cause>) {
        self.faults.extend(checked.err().map(|cause| at.fault(cause)));
    }

    /// Checks each entry of one of the mission's lists.
    fn each<T>(&mut self, field: &str, entries: &[T], check: impl Fn(&Self, &T) -> Result<(), Cause>) {
        for (nth, entry) in entries.iter().enumerate() {
            self.note(self.at.field(field).item(nth), check(self, entry));
        }
    }

    fn distinct<'b>(&mut self, field: &str, taken: &[&'b str], ids: impl Iterator<Item = &'b String>) {
        let mut taken = taken.to_vec();
        for (nth, id) in ids.enumerate() {
            if taken.iter().any(|other| same_word(other, id)) {
                self.note(
                    self.at.field(field).item(nth),
                    Err(Cause::new("xwing-mission-id-twice").with("word", id.as_str())),
                );
            }
            self.note(self.at.field(field).item(nth), short_id(id));
            taken.push(id);
        }
    }

    fn abilities(&mut self, field: &str, nth: usize, abilities: &[Ability]) {
        for (place, cause) in self.script().abilities(abilities) {
            self.note(self.at.field(field).item(nth).field("abilities").item(place), Err(cause));
        }
    }

    fn whole(&mut self) {
        let (mission, script) = (self.mission, self.script());
        self.note(
            self.at.field("rounds"),
            script.whole_within(&mission.rounds, fields::ROUNDS.least, fields::ROUNDS.most),
        );
        self.distinct("numbers", &[], mission.numbers.iter().map(|it| &it.id));
        self.distinct("markers", &[], mission.markers.iter().map(|it| &it.id));
        self.distinct("counters", &[], mission.counters.iter());
        // A scenario's positions name all these side by side.
        let mut taken = vec!["rebel", "imperial", "asteroids"];
        self.distinct("token_ships", &taken, mission.token_ships.iter().map(|it| &it.id));
        taken.extend(mission.token_ships.iter().map(|it| it.id.as_str()));
        self.distinct("objects", &taken, mission.objects.iter().map(|it| &it.id));
        for side in Side::BOTH {
            let (own, at) = (mission.side(side), self.at.field(side.field()));
            self.note(at.field("points"), script.amount(&own.points));
            if let Some(Reinforcements { pilot, zone }) = &own.reinforcements {
                let ids = self.cards.pilots.iter().map(|it| it.id.as_str());
                let known = self
                    .cards
                    .pilot(pilot)
                    .and_then(|it| self.cards.ship(&it.ship))
                    .map(drop)
                    .ok_or_else(|| Cause::unknown("xwing-unknown-pilot", pilot, ids));
                self.note(at.field("reinforcements"), known.and(self.zone(zone)));
            }
        }
    }

    fn pieces(&mut self) {
        let (mission, script) = (self.mission, self.script());
        let whole = |field: Field, amount: &Amount| script.whole_within(amount, field.least, field.most);
        let within = |field: Field, value: u8| whole(field, &Amount::Fixed(value.into()));
        self.each("token_ships", &mission.token_ships, |_, ship| {
            within(fields::TOKEN_LENGTH, ship.length).and(within(fields::TOKEN_WIDTH, ship.width))?;
            within(fields::TOKEN_SKILL, ship.skill).and(within(fields::TOKEN_ATTACK, ship.attack))?;
            within(fields::TOKEN_AGILITY, ship.agility).and(within(fields::TOKEN_HULL, ship.hull))?;
            whole(fields::TOKEN_SHIELDS, &ship.shields)
        });
        for (nth, ship) in mission.token_ships.iter().enumerate() {
            self.abilities("token_ships", nth, &ship.abilities);
        }
        self.each("objects", &mission.objects, |_, kind| {
            within(fields::OBJECT_WIDTH, kind.width)?;
            within(fields::OBJECT_LENGTH, kind.length.unwrap_or(kind.width))?;
            whole(fields::OBJECT_COUNT, &kind.count)?;
            let Some(Drift { speeds, helpers, .. }) = &kind.drifts else { return Ok(()) };
            script.amount(speeds)?;
            mission.amounts(speeds).iter().try_for_each(|&speed| whole(fields::OBJECT_SPEED, &Amount::Fixed(speed)))?;
            helpers.as_ref().map_or(Ok(()), |(marker, range)| script.marker(marker).and(script.amount(range)))
        });
        self.note(
            self.at.field("objects"),
            at_most(mission.objects.iter().map(|kind| usize::from(mission.whole(&kind.count))).sum(), MAX_OBJECTS),
        );
        self.each("markers", &mission.markers, |_, marker| {
            marker.with.as_ref().map_or(Ok(()), |role| script.marker(role))?;
            unless(!(marker.stacks && marker.passes.is_some()), "xwing-mission-stack-passes")
        });
    }

    fn zone(&self, zone: &[Limit]) -> Result<(), Cause> {
        let script = self.script();
        at_most(zone.len(), MAX_LIMITS)?;
        at_most(zone.iter().filter(|limit| matches!(limit, Limit::Within { .. })).count(), MAX_WITHIN)?;
        zone.iter().try_for_each(|limit| match limit {
            Limit::Within { edges, by, .. } | Limit::Beyond { edges, by, .. } => {
                check_edges(edges).and(script.amount_within(by, fields::DISTANCE.least, fields::DISTANCE.most))
            }
            Limit::Apart { from: group, by, .. } | Limit::Near { to: group, by, .. } => {
                if let Group::Objects(id) = group {
                    script.objects(id)?;
                }
                script.amount_within(by, fields::DISTANCE.least, fields::DISTANCE.most)
            }
            Limit::Centred => Ok(()),
        })
    }

    fn step(&self, step: &SetupStep) -> Result<(), Cause> {
        let script = self.script();
        match step {
            SetupStep::Asteroids { zone, .. } => self.zone(zone),
            SetupStep::ChooseEdge => Ok(()),
            SetupStep::BySkill { rebel, imperial } => self.zone(rebel).and(self.zone(imperial)),
            SetupStep::Place { side, pieces, markers, .. } => {
                at_most(pieces.len().max(markers.len()), MAX_LIMITS)?;
                for Placing { what, zone, second_half, .. } in pieces {
                    self.zone(zone).and(self.zone(second_half))?;
                    match what {
                        Pieces::Squad => {}
                        Pieces::TokenShip(id) => script.token_ship(id)?,
                        Pieces::Objects(id) => script.objects(id)?,
                    }
                }
                markers.iter().enumerate().try_for_each(|(nth, (id, count))| {
                    script.marker(id).and(script.amount(count))?;
                    let is_own =
                        self.mission.marker(id).is_some_and(|it| self.mission.markers[it.index()].side == *side);
                    let is_first = markers[..nth].iter().all(|(other, _)| !same_word(other, id));
                    unless(is_own && is_first && pieces.iter().any(|it| it.what == Pieces::Squad), "xwing-mission-role")
                })
            }
        }
    }

    fn setup(&mut self) {
        let mission = self.mission;
        self.each("setup", &mission.setup, Self::step);
        let times = |wanted: &dyn Fn(Side, &Pieces) -> bool| -> usize {
            mission
                .setup
                .iter()
                .map(|step| match step {
                    SetupStep::BySkill { .. } => {
                        Side::BOTH.into_iter().filter(|&side| wanted(side, &Pieces::Squad)).count()
                    }
                    SetupStep::Place { side, pieces, .. } => pieces.iter().filter(|it| wanted(*side, &it.what)).count(),
                    SetupStep::Asteroids { .. } | SetupStep::ChooseEdge => 0,
                })
                .sum()
        };
        let squads = Side::BOTH.map(|own| (own.field(), times(&|side, what| side == own && *what == Pieces::Squad)));
        let tokens = mission
            .token_ships
            .iter()
            .map(|it| (&*it.id, times(&|_, what| matches!(what, Pieces::TokenShip(id) if same_word(id, &it.id)))));
        let objects = mission
            .objects
            .iter()
            .map(|it| (&*it.id, times(&|_, what| matches!(what, Pieces::Objects(id) if same_word(id, &it.id)))));
        for (id, _) in squads.into_iter().chain(tokens).chain(objects).filter(|&(_, times)| times != 1) {
            self.note(self.at.field("setup"), Err(Cause::new("xwing-mission-placed-once").with("word", id)));
        }
        // The table is turned for the choice of edge, and only the asteroids turn with it.
        let first = mission.setup.iter().position(SetupStep::deploys).unwrap_or(0);
        self.note(
            self.at.field("setup"),
            unless(!mission.setup[first..].contains(&SetupStep::ChooseEdge), "xwing-mission-late-edge"),
        );
    }

    fn play(&mut self) {
        let mission = self.mission;
        for (nth, rule) in mission.special_rules.iter().enumerate() {
            self.abilities("special_rules", nth, &rule.abilities);
        }
        self.each("exits", &mission.exits, |it, exit| {
            check_edges(&exit.edges).and(it.side_script().tests(&exit.only)).and(it.side_script().tests(&exit.once))
        });
        self.each("victories", &mission.victories, |it, victory| {
            unless(!victory.only.is_empty(), "xwing-mission-no-test").and(it.side_script().tests(&victory.only))
        });
        self.note(
            self.at.field("victories"),
            unless(!mission.victories.is_empty() || mission.points_decide, "xwing-mission-no-victory"),
        );
        self.each("scores", &mission.scores, |it, score| {
            it.side_script()
                .count(&score.count)
                .and(score.out_of.as_ref().map_or(Ok(()), |most| it.script().amount(most)))
        });
    }
}

fn check_edges(edges: &[TableEdge]) -> Result<(), Cause> {
    unless(!edges.is_empty(), "xwing-mission-no-edge").and(at_most(edges.len(), TableEdge::ALL.len()))
}

impl SetupStep {
    /// Whether it puts ships or objects on the table.
    pub(crate) fn deploys(&self) -> bool {
        matches!(self, Self::BySkill { .. } | Self::Place { .. })
    }
}
