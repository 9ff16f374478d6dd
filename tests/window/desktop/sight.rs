//! What the window reports of each frame.

use serde::Deserialize;

pub type Spot = [f64; 2];

/// What the window says that it shows. See `src/window/probe.rs`.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Sight {
    pub frame: u64,
    pub(super) inputs: u64,
    pub resting: bool,
    /// How many searches and ratings are under way on other threads.
    pub jobs: usize,
    pub width: f64,
    pub pointer: Option<Spot>,
    /// Where the table's origin is drawn, and the spots one unit along each of its axes.
    pub(super) table: Option<[Spot; 3]>,
    pub widgets: Vec<Widget>,
    /// Words that end in an ellipsis for want of room.
    pub cut: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Widget {
    pub label: String,
    pub role: String,
    pub enabled: bool,
    pub rect: [f64; 4],
}

impl Widget {
    pub fn centre(&self) -> Spot {
        self.at([0.5, 0.5])
    }

    /// A spot given in shares of its width and height.
    pub fn at(&self, [across, down]: Spot) -> Spot {
        let [left, top, right, bottom] = self.rect;
        [left + (right - left) * across, top + (bottom - top) * down]
    }
}

impl Sight {
    /// The widget with this very label, or else one whose label starts with it. Buttons come first.
    pub fn find(&self, label: &str) -> Option<&Widget> {
        let found = self.widgets.iter().filter(|widget| widget.label.starts_with(label));
        found.min_by_key(|widget| (widget.label != label, widget.role != "Button", widget.rect.map(|edge| edge as i64)))
    }

    pub fn all(&self, label: &str) -> Vec<Widget> {
        self.widgets.iter().filter(|widget| widget.label == label).cloned().collect()
    }

    pub fn has(&self, words: &str) -> bool {
        self.widgets.iter().any(|widget| widget.label.contains(words))
    }

    pub fn can_press(&self, label: &str) -> bool {
        self.find(label).is_some_and(|widget| widget.enabled && widget.role == "Button")
    }

    pub fn labels(&self) -> Vec<&str> {
        self.widgets.iter().map(|widget| widget.label.as_str()).collect()
    }
}
