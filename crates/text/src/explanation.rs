//! A refusal in words.

use crate::tr;

/// Why something is not allowed.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// A few words: "Too close to container A".
    pub title: String,
    /// The facts: "The gap is 108 mm. Rebel ships must start over 200 mm away."
    pub text: String,
    /// The rule's number, or empty.
    pub rule: &'static str,
}

impl Explanation {
    pub fn sentence(&self) -> String {
        match self.rule {
            "" => tr!("reason", title = &self.title, text = &self.text),
            rule => tr!("reason-with-rule", title = &self.title, text = &self.text, rule = rule),
        }
    }
}
