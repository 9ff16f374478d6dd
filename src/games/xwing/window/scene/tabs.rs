//! Where each ship's tokens lie: in tabs that are joined to its own base, and touch no other. All in millimetres.

use rangeband_geometry::{Convex, Point, Pose};
use rangeband_xwing::Size;

use super::strip::{Detail, sign_radius};

const MOST_IN_A_TAB: usize = 3;
/// In points: a tab's border, the least that it keeps from anything else, and a token's width when it is only a dot.
const BORDER: f64 = 1.0;
const CLEARANCE: f64 = 1.5;
const DOT: f64 = 8.0;
/// How far the guides stick out from a base.
const GUIDES: f64 = 1.7;
/// An edge with this much room is as clear as any.
const ROOM_ENOUGH: f64 = 45.0;
/// The left, the right and the rear, as turns from the ship's heading.
const EDGES: [f64; 3] = [270.0, 90.0, 180.0];

/// A rectangle on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub pose: Pose,
    pub size: Point,
}

impl Plot {
    pub fn shape(self, margin: f64) -> Convex {
        Convex::rectangle(self.pose, self.size.x + 2.0 * margin, self.size.y + 2.0 * margin)
    }

    /// For one that is given in a piece's own frame.
    pub fn beside(self, piece: Pose) -> Self {
        Self { pose: piece.then(self.pose), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holder {
    pub size: Size,
    pub pose: Pose,
    pub tokens: usize,
}

impl Holder {
    /// The base with its guides.
    pub fn plot(self) -> Plot {
        Plot { pose: self.pose, size: Point::new(self.size.width(), self.size.length() + 2.0 * GUIDES) }
    }

    /// How long an edge is, and how far from the centre.
    fn edge(self, turn: f64) -> (f64, f64) {
        let (width, length) = (self.size.width(), self.size.length());
        if turn == 180.0 { (width, length / 2.0) } else { (length, width / 2.0) }
    }
}

/// Where one ship's tokens go, in its own frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tabs {
    /// Each faces away from the base. There are none if the tokens lie on the base itself.
    pub tabs: Vec<Plot>,
    pub places: Vec<Point>,
    /// How wide a token is.
    pub face: f64,
}

/// From one token to the next.
fn pitch(scale: f64) -> f64 {
    ((Size::Small.length() * scale - 2.0 * BORDER) / 3.0).clamp(19.0, 40.0) / scale
}

#[derive(Clone, Copy)]
struct Tab {
    turn: f64,
    /// Along its edge, from the middle.
    offset: f64,
    count: usize,
}

impl Tab {
    fn plot(self, holder: Holder, scale: f64) -> Plot {
        let size = Point::new(self.count as f64, 1.0) * pitch(scale) + Point::new(2.0, 2.0) * (BORDER / scale);
        let out = holder.edge(self.turn).1 + size.y / 2.0;
        Plot { pose: Pose::new(0.0, 0.0, self.turn).then(Pose::new(self.offset, out, 0.0)), size }
    }

    fn shape(self, holder: Holder, scale: f64) -> Convex {
        self.plot(holder, scale).beside(holder.pose).shape(CLEARANCE / scale)
    }
}

/// The edges, clearest first. It goes by the bases alone, so that neither a token nor the zoom changes it.
fn edges_by_room(holder: Holder, others: &[&Convex]) -> [f64; 3] {
    let room = |turn: f64| {
        let (length, out) = holder.edge(turn);
        let probe =
            Convex::rectangle(holder.pose.turned(turn).then(Pose::new(0.0, out + 7.0, 0.0)), length * 0.8, 12.0);
        others.iter().map(|other| probe.gap(other).length).fold(ROOM_ENOUGH, f64::min).round() as i32
    };
    let mut edges = EDGES;
    edges.sort_by_cached_key(|&turn| -room(turn));
    edges
}

/// The largest tab, for up to `most` tokens, that is free on one of these edges.
fn find_tab(holder: Holder, edges: &[f64], most: usize, scale: f64, is_free: impl Fn(&Convex) -> bool) -> Option<Tab> {
    let sized = (1..=most.min(MOST_IN_A_TAB)).rev().flat_map(|count| edges.iter().map(move |&turn| (turn, count)));
    let mut slid = sized.flat_map(|(turn, count)| {
        let play = (holder.edge(turn).0 - count as f64 * pitch(scale) - 2.0 * BORDER / scale) / 2.0;
        [0.0, 1.0, -1.0].into_iter().filter(move |_| play > -1e-6).map(move |way| Tab {
            turn,
            offset: way * play,
            count,
        })
    });
    slid.find(|tab| is_free(&tab.shape(holder, scale)))
}

/// Lays out every ship's tokens round the bases and the `objects`. `scale` is in points to the millimetre.
pub fn lay_out(holders: &[Holder], objects: &[Plot], scale: f32) -> Vec<Tabs> {
    if Detail::at(scale) == Detail::Least {
        return holders.iter().map(|&holder| dots(holder, scale)).collect();
    }
    let scale = f64::from(scale);
    let plots = Vec::from_iter(holders.iter().map(|it| it.plot()).chain(objects.iter().copied()));
    let shapes = Vec::from_iter(plots.iter().map(|plot| plot.shape(0.0)));
    let neighbours = Vec::from_iter((0..holders.len()).map(|own| {
        let reach = |other: usize| (plots[own].size.length() + plots[other].size.length()) / 2.0 + ROOM_ENOUGH + 13.0;
        let is_near = |&other: &usize| plots[own].pose.centre().distance(plots[other].pose.centre()) < reach(other);
        Vec::from_iter((0..plots.len()).filter(|&other| other != own).filter(is_near).map(|other| &shapes[other]))
    }));
    let edges = Vec::from_iter(holders.iter().zip(&neighbours).map(|(&holder, near)| edges_by_room(holder, near)));
    let find = |own: usize, edges: &[f64], most, taken: &[(usize, Convex)]| {
        let others = taken.iter().filter(|tab| tab.0 != own).map(|tab| &tab.1).chain(neighbours[own].iter().copied());
        find_tab(holders[own], edges, most, scale, |tab| !others.clone().any(|other| tab.overlaps(other)))
    };

    // Room is set aside even for a ship with no tokens, so that a first tab stays where it is until a ship moves.
    let (mut set_aside, mut taken, mut tabs) = (Vec::new(), Vec::new(), vec![Vec::new(); holders.len()]);
    for (own, &holder) in holders.iter().enumerate() {
        let Some(whole) = find(own, &edges[own], MOST_IN_A_TAB, &set_aside) else { continue };
        set_aside.push((own, whole.shape(holder, scale)));
        if holder.tokens > 0 {
            let tab = Tab { count: whole.count.min(holder.tokens), ..whole };
            taken.push((own, tab.shape(holder, scale)));
            tabs[own].push(tab);
        }
    }
    for wanted in 1..=EDGES.len() {
        for (own, &holder) in holders.iter().enumerate() {
            let left = holder.tokens - tabs[own].iter().map(|tab| tab.count).sum::<usize>();
            let unused =
                Vec::from_iter(edges[own].into_iter().filter(|&turn| tabs[own].iter().all(|it| it.turn != turn)));
            if tabs[own].len() < wanted
                && let Some(tab) = find(own, &unused, left, &taken)
            {
                taken.push((own, tab.shape(holder, scale)));
                tabs[own].push(tab);
            }
        }
    }
    holders.iter().zip(tabs).map(|(&holder, tabs)| filled(holder, &tabs, scale)).collect()
}

/// With no room for a tab, the tokens lie on the base's own front corner.
fn filled(holder: Holder, tabs: &[Tab], scale: f64) -> Tabs {
    let (pitch, plots) = (pitch(scale), Vec::from_iter(tabs.iter().map(|tab| tab.plot(holder, scale))));
    let mut places = Vec::from_iter(tabs.iter().zip(&plots).flat_map(|(tab, plot)| {
        (0..tab.count)
            .map(move |nth| plot.pose.to_table(Point::new((nth as f64 - (tab.count - 1) as f64 / 2.0) * pitch, 0.0)))
    }));
    if tabs.is_empty() && holder.tokens > 0 {
        places.push(Point::new(pitch - holder.size.width(), holder.size.length() - pitch) * 0.5);
    }
    Tabs { tabs: plots, places, face: pitch - 2.0 / scale }
}

/// Just inside the rim: up the right side, and then up the left from above the number.
fn dots(holder: Holder, scale: f32) -> Tabs {
    let (face, length) = (DOT / f64::from(scale), holder.size.length());
    let number = f64::from(2.3 * sign_radius(holder.size, scale) / scale);
    let column = |side: f64, start: f64| {
        let place = move |nth: usize| {
            Point::new(side * (holder.size.width() - face) / 2.0, start + (nth as f64 + 0.5) * face - length / 2.0)
        };
        (0..((length - start) / face) as usize).map(place)
    };
    Tabs { tabs: Vec::new(), places: column(1.0, 0.0).chain(column(-1.0, number)).take(holder.tokens).collect(), face }
}
