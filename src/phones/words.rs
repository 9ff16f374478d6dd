//! The page's own words, which need no seat. Those that depend on a game come with its page.

use rangeband_text::{Language, tr};
use serde_json::Value;

/// The name that the script has for each, and its message.
const WORDS: &[(&str, &str)] = &[
    ("joining", "phone-joining"),
    ("no-seat", "phone-no-seat"),
    ("no-code", "phone-no-code"),
    ("cut-off", "phone-cut-off"),
    ("not-sent", "phone-not-sent"),
    ("language", "settings-language"),
    ("close", "close"),
    ("back", "back"),
    ("secret", "phone-secret"),
    ("hand", "phone-hand"),
    ("hand-hint", "phone-hand-hint"),
    ("hand-move", "phone-hand-move"),
    ("hand-final", "phone-hand-final"),
    ("hand-empty", "phone-hand-empty"),
    ("give", "phone-give"),
    ("take-back", "sa-take-back"),
    ("turn", "phone-turn"),
    ("earlier-ships", "phone-earlier-ships"),
    ("later-ships", "phone-later-ships"),
    ("next-ship", "xw-plan-next"),
    ("pick-move", "xw-plan-pick"),
    ("bid-buys", "phone-bid-buys"),
    ("deploy-here", "phone-deploy-here"),
    ("seal", "pw-bid-seal"),
];

pub fn words() -> Value {
    let languages = Language::ALL.map(|language| (language.code(), language.own_name().to_owned()));
    WORDS.iter().map(|&(name, id)| (name, tr!(id))).chain(languages).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_script_says_these_words_and_no_others() {
        let folders = ["phone", "phone/space-alert", "phone/xwing", "phone/prisoners"];
        let scripts = folders.into_iter().flat_map(rangeband_assets::folder);
        let said = scripts.flat_map(|(_, text)| text.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next()));
        assert_eq!(BTreeSet::from_iter(said), WORDS.iter().map(|(name, _)| *name).collect());
        assert_eq!((&words()["seal"], &words()["fr"]), (&"Seal the bid".into(), &"Français".into()));
    }
}
