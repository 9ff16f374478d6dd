//! What abilities call a ship's upgrades, and the sides of a dual card.

use rangeband_text::{sentence_case, try_message};
use rangeband_xwing::{Ability, CardSide, CardToken, Test, Upgrade, Upgrades, Which};

use super::super::{card_token_key, name_of_card_side, slot_name};
use super::ability;
use super::grammar::{either, spaced, yes_or_no};
use super::ships::Scope;

pub fn tokens_on_cards(token: CardToken, count: u8) -> String {
    say!("xwing-card-tokens", token = card_token_key(token), count = count)
}

impl Scope<'_> {
    /// "another “Crew” upgrade". With `each`, it is all of them.
    pub fn upgrades(&self, upgrades: &Upgrades, each: bool) -> String {
        let is_other = match &upgrades.which {
            Which::Any => false,
            Which::Other => true,
            Which::That if upgrades.slots.is_empty() => return say!("xwing-say-that-upgrade"),
            Which::That => return say!("xwing-say-that-upgrade-of", slots = slots(upgrades)),
            Which::Named(id) => return say!("xwing-say-quoted", name = self.card(id)),
        };
        let kind = if upgrades.slots.is_empty() { String::new() } else { slots(upgrades) };
        say!(
            if each { "xwing-say-each-upgrade" } else { "xwing-say-one-upgrade" },
            other = yes_or_no(is_other),
            slots = kind
        )
    }
}

fn slots(upgrades: &Upgrades) -> String {
    say!("xwing-say-brackets", words = either(upgrades.slots.iter().map(|&slot| slot_name(slot))))
}

/// The abilities of one side of a dual card, without the test that says so.
pub fn on_side(abilities: &[Ability], side: CardSide) -> Vec<Ability> {
    let mut own = Vec::from_iter(abilities.iter().filter(|it| !it.tests().contains(&Test::Up(side.other()))).cloned());
    for ability in &mut own {
        if let Ability::Always { only, .. }
        | Ability::Dice { only, .. }
        | Ability::When { only, .. }
        | Ability::Action { only, .. } = ability
        {
            only.retain(|test| *test != Test::Up(side));
        }
    }
    own
}

pub fn side_key(upgrade: &Upgrade, side: CardSide) -> String {
    format!("xwing-upgrade-{}{}", upgrade.id, if side == CardSide::Back { "-back" } else { "" })
}

/// What one side of an upgrade says. A card that is not dual has only a front.
pub fn side_text(upgrade: &Upgrade, side: CardSide) -> String {
    let written = try_message(&side_key(upgrade, side), None);
    let text = written.unwrap_or_else(|| ability::card(&on_side(&upgrade.abilities, side), None));
    spaced(upgrade.weapon.filter(|_| side == CardSide::Front).map(ability::weapon).into_iter().chain([text]))
}

/// The same, after the side's name.
pub fn named_side_text(upgrade: &Upgrade, side: CardSide) -> String {
    let name = sentence_case(&name_of_card_side(upgrade, side));
    rangeband_text::tr!("xwing-card-side", side = name, text = side_text(upgrade, side))
}
