//! What can be wrong with a scenario's numbers, profiles and map.

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath, same_word};

use super::side_field;

use crate::{Keyword, MAX_DICE, Profile, Rank, Scenario, Side, fields};

pub const MOST_CAGES: usize = 12;
pub const MOST_PIECES: usize = 40;
/// The keywords of a profile, or the traits of a kind of terrain. The path search looks through them all the time.
const MOST_WORDS: usize = 16;
/// For each of the lists of profiles, damage tables and kinds of terrain.
pub(super) const MOST_ENTRIES: usize = 200;

impl Scenario {
    /// Checks all that does not need the table to be laid out.
    pub(super) fn check(&self) -> Vec<FieldFault> {
        let (top, mut field_faults) = (FieldPath::top(), Vec::new());
        let lengths = [
            ("cages", self.cages.len(), MOST_CAGES),
            ("terrain", self.terrain.as_ref().map_or(0, Vec::len), MOST_PIECES),
            ("profiles", self.profiles.len(), MOST_ENTRIES),
            ("damage_tables", self.damage_tables.len(), MOST_ENTRIES),
            ("terrain_kinds", self.terrain_kinds.len(), MOST_ENTRIES),
        ];
        for (field, _, most) in lengths.into_iter().filter(|&(_, count, most)| count > most) {
            let cause = Cause::new("prisoners-fault-too-many").with("field", field).with("most", most);
            field_faults.push(top.field(field).fault(cause));
        }
        let keywords = self.profiles.iter().map(|it| ("profiles", "keywords", it.keywords.len())).enumerate();
        let traits = self.terrain_kinds.iter().map(|it| ("terrain_kinds", "traits", it.traits.len())).enumerate();
        if let Some((index, (list, field, _))) = keywords.chain(traits).find(|(_, it)| it.2 > MOST_WORDS) {
            let cause = Cause::new("prisoners-fault-too-many").with("field", field).with("most", MOST_WORDS);
            field_faults.push(top.field(list).item(index).field(field).fault(cause));
        }
        if !field_faults.is_empty() {
            return field_faults;
        }

        self.rules.check(&top.field("rules"), &mut field_faults);
        // A fault in the rules is not reported again for each profile.
        let slowest = if field_faults.is_empty() { self.rules.exit_cost.max(1.0) } else { 1.0 };

        check_unique("cages", self.cages.iter().map(|cage| &cage.name), &mut field_faults);
        check_unique("profiles", self.profiles.iter().map(|profile| &profile.id), &mut field_faults);
        check_unique("damage_tables", self.damage_tables.iter().map(|table| &table.id), &mut field_faults);
        check_unique("terrain_kinds", self.terrain_kinds.iter().map(|kind| &kind.id), &mut field_faults);
        for (index, _) in self.damage_tables.iter().enumerate().filter(|(_, it)| it.damage.len() != MAX_DICE) {
            let field_path = top.field("damage_tables").item(index).field("damage");
            field_faults.push(field_path.fault(Cause::new("prisoners-fault-table-length").with("length", MAX_DICE)));
        }
        for (index, kind) in self.terrain_kinds.iter().enumerate() {
            fields::check(&fields::DIAMETER, &top.field("terrain_kinds").item(index), kind.diameter, &mut field_faults);
        }
        for (index, profile) in self.profiles.iter().enumerate() {
            if field_faults.len() <= FAULT_LIMIT {
                self.check_profile(profile, &top.field("profiles").item(index), &mut field_faults);
            }
        }
        for side in Side::BOTH {
            self.check_company(self.company(side), &top.field(side_field(side)), slowest, &mut field_faults);
        }
        field_faults
    }

    /// Statistics must be in range, command and keywords must suit the rank, and links run both ways (P-6, P-8, P-11).
    pub(super) fn check_profile(&self, profile: &Profile, field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) {
        fields::check(&fields::MOVEMENT, field_path, profile.movement, field_faults);
        fields::check(&fields::COMBAT, field_path, profile.combat, field_faults);
        fields::check(&fields::DEFENCE, field_path, profile.defence, field_faults);
        fields::check(&fields::PROTECTION, field_path, profile.protection, field_faults);
        fields::check(&fields::LIFE, field_path, profile.life, field_faults);
        fields::check(&fields::COMMAND, field_path, profile.command, field_faults);
        if let Some(figure) = &profile.figure {
            figure.check(&field_path.field("figure"), field_faults);
        }
        let mut tables = vec![(field_path.field("melee"), &profile.melee)];
        if let Some(weapon) = &profile.ranged {
            let field_path = field_path.field("ranged");
            fields::check(&fields::SKILL, &field_path, weapon.skill, field_faults);
            fields::check(&fields::RANGE, &field_path, weapon.range, field_faults);
            tables.push((field_path.field("table"), &weapon.table));
        }
        for (field_path, id) in tables.into_iter().filter(|(_, id)| self.damage_table(id).is_none()) {
            let ids = self.damage_tables.iter().map(|table| table.id.as_str());
            field_faults.push(field_path.fault(Cause::unknown("prisoners-fault-unknown-table", id, ids)));
        }

        let mut fault = |field: &str, message: &'static str| {
            field_faults.push(field_path.field(field).fault(Cause::new(message).with("name", profile.name.as_str())));
        };
        let (is_late, is_linked) = (profile.is(Keyword::Latecomer), profile.linked.is_some());
        if profile.rank == Rank::Trooper && profile.command > 0 {
            fault("command", "prisoners-fault-trooper-command");
        }
        if profile.rank == Rank::Officer && (is_late || is_linked || profile.is(Keyword::Insignificant)) {
            fault(if is_linked { "linked" } else { "keywords" }, "prisoners-fault-officer-keyword");
        } else if is_late && is_linked {
            fault("keywords", "prisoners-fault-linked-latecomer");
        }
        let Some(id) = &profile.linked else { return };
        match self.profile(id) {
            Some(partner) if partner.linked.as_ref().is_some_and(|back| same_word(back, &profile.id)) => {}
            Some(_) => fault("linked", "prisoners-fault-link-one-way"),
            None => field_faults.push(field_path.field("linked").fault(self.unknown_profile(id))),
        }
    }

    pub(super) fn unknown_profile(&self, id: &str) -> Cause {
        Cause::unknown("prisoners-fault-unknown-profile", id, self.profiles.iter().map(|profile| profile.id.as_str()))
    }
}

fn check_unique<'a>(field: &str, ids: impl Iterator<Item = &'a String> + Clone, field_faults: &mut Vec<FieldFault>) {
    for (index, id) in ids.clone().enumerate() {
        if ids.clone().take(index).any(|earlier| same_word(earlier, id)) {
            let cause = Cause::new("prisoners-fault-twice").with("word", id.as_str());
            field_faults.push(FieldPath::top().field(field).item(index).fault(cause));
        }
    }
}
