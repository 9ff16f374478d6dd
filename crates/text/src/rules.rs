//! Finding rules' numbers and other words in a text.

use crate::try_message;

/// Lower case, with no accents, and with the signs that a keyboard has in place of a typesetter's.
pub fn fold(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase()
}

/// Whatever in a text is shaped like a rule's number, such as X-18 or P-M4, with the byte at which it starts.
pub fn rule_numbers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_word = |letter: char| letter.is_alphanumeric();
    text.match_indices('-').filter_map(move |(hyphen, _)| {
        let start = text[..hyphen].trim_end_matches(is_word).len();
        let end = text.len() - text[hyphen + 1..].trim_start_matches(is_word).len();
        let is_capital = |letter: char| letter.is_ascii_uppercase();
        let digits = text[hyphen + 1..end].trim_start_matches(is_capital);
        let fits = hyphen == start + 1 && text[start..].starts_with(is_capital) && digits.parse::<u8>().is_ok();
        fits.then(|| (start, &text[start..end]))
    })
}

/// The rules that a text cites.
pub fn cited_rules(text: &str) -> impl Iterator<Item = (usize, &str)> {
    rule_numbers(text).filter(|(_, number)| try_message(&format!("rule-{number}"), None).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_rule_is_a_link() {
        let text = "Un X-wing, le YT-1300 et R2-D2 à portée (X-27, P-M4), ou Q-1.";
        assert_eq!(
            Vec::from_iter(cited_rules(text).map(|(start, number)| (&text[start..][..1], number))),
            [("X", "X-27"), ("P", "P-M4")]
        );
    }
}
