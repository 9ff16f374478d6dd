//! Who sits in a seat: a name and a colour. No rule depends on either.

use rangeband_core::{Cause, FieldFault, FieldPath};
use serde::{Deserialize, Serialize};

use crate::set::elements;
use crate::{Element, MemberId};

elements! {
    /// The seats have them in this order unless the players choose.
    pub enum SeatColour { Red, Green, Yellow, Purple, Cyan, Orange, Pink, Blue }
}

impl SeatColour {
    /// As 0xRRGGBB.
    pub fn rgb(self) -> u32 {
        [0xFF7A6B, 0x7FDC7A, 0xF3E86A, 0xC79BFF, 0x8CE6F2, 0xFFB057, 0xFF9BD2, 0x7FA8FF][self.index()]
    }

    /// Members beyond those who have chosen get the colours that are left, in order.
    pub(crate) fn of(member: MemberId, identities: &[Identity]) -> Self {
        let chosen = identities.iter().map(|it| it.colour);
        let left = Self::ALL.iter().copied().filter(|&colour| chosen.clone().all(|it| it != colour));
        chosen.clone().chain(left).nth(member.index()).unwrap_or(Self::Red)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    /// Empty for a player who goes by their role.
    pub name: String,
    pub colour: SeatColour,
}

impl Identity {
    /// In letters.
    pub const LONGEST_NAME: usize = 12;

    /// What was typed, as one short line of plain text.
    pub fn tidy(name: &str) -> String {
        // Controls, the marks that turn text round or break it, and the noncharacters that carry a tone.
        let is_code = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FDD0}'..='\u{FDEF}')
        };
        let plain = name.replace(is_code, "");
        String::from_iter(plain.trim_start().chars().take(Self::LONGEST_NAME)).trim_end().to_owned()
    }

    /// Whether these seats are as they would be if nobody had chosen.
    pub(crate) fn are_usual(identities: &[Self]) -> bool {
        identities.iter().zip(SeatColour::ALL).all(|(it, &usual)| it.name.is_empty() && it.colour == usual)
    }

    pub(crate) fn check(identities: &[Self], players: u8, field_faults: &mut Vec<FieldFault>) {
        let path = FieldPath::top().field("identities");
        if identities.len() > players.into() {
            return field_faults.push(path.fault(Cause::new("sa-too-many").with("most", players)));
        }
        for (index, it) in identities.iter().enumerate() {
            if it.name != Self::tidy(&it.name) {
                let cause = Cause::new("sa-name-not-plain").with("most", Self::LONGEST_NAME);
                field_faults.push(path.item(index).field("name").fault(cause));
            }
            if identities[..index].iter().any(|earlier| earlier.colour == it.colour) {
                field_faults.push(path.item(index).field("colour").fault(Cause::new("sa-colour-twice")));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SeatColour::*;
    use super::*;

    fn crew(seats: &[(&str, SeatColour)]) -> Vec<Identity> {
        seats.iter().map(|&(name, colour)| Identity { name: name.into(), colour }).collect()
    }

    #[test]
    fn androids_get_the_colours_that_the_players_have_left() {
        let players = crew(&[("Ann", Green), ("Bo", Blue)]);
        let colours = [0, 1, 2, 3, 4].map(|member| SeatColour::of(MemberId(member), &players));
        assert_eq!(colours, [Green, Blue, Red, Yellow, Purple]);
    }

    #[test]
    fn a_name_is_one_short_plain_line_and_no_colour_comes_twice() {
        assert_eq!(Identity::tidy(" \u{fdd6}Zoë\n\u{202e} <b>{ $x }</b>"), "Zoë <b>{ $x");
        let faults = |seats: &[_]| {
            let mut found = Vec::new();
            Identity::check(&crew(seats), 2, &mut found);
            found.len()
        };
        assert_eq!(faults(&[("Ann", Red), ("", Pink)]), 0);
        assert_eq!(faults(&[("A\x1b[2J", Red), ("Thirteen long", Red)]), 3);
        assert_eq!(faults(&[("", Red), ("", Pink), ("", Blue)]), 1);
    }
}
