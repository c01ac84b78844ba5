//! Best play: each side makes the most of its chance to win, and counts a round that nobody wins as an even share.

use wide::f64x2;

use super::expand::NOBODY;
use super::explore::explore;
use super::layer::{Layer, Node, for_each_layer};
use super::limits::{Certainty, Size};
use super::space::{Census, Link, Space, Task};
use super::sweep::{Patience, Values};
use crate::diagnostic::Diagnostic;
use crate::engine::{Engine, Position};
use crate::game::{Game, MAX_SIDES, SideId};

/// Plays whose worths differ by less than this are equally good.
const TIE: f64 = 1e-11;
/// In choosing the quickest of equally good plays, a throw counts this much of the one before, so that even a round
/// without end has a finite length.
const DISCOUNT: f64 = 0.9999;
/// Lengths only break ties, so they need not settle as finely as worths.
const LENGTH_PATIENCE: Patience = Patience { still: 1e-7, ..Patience::FINE };
/// Bounds that move by less than this in a sweep are near enough to tell most plays apart.
const ROUGH: f64 = 1e-3;
/// Three sides can go on undoing each other's choices, so their shares may never be still.
const MAX_SWEEPS_OF_SHARES: u64 = 2000;

/// The least that the round can be worth to the first side or pair, and to the other. Each is raised from nothing,
/// so what the two lack of 1 bounds the error.
type Bounds = [f64; 2];
type Shares = [f64; MAX_SIDES];

enum Worth {
    /// With two sides or pairs, or one.
    Bounds(Vec<Bounds>),
    /// With more, no one answer need exist. These are each side's shares where none gains by changing a play.
    Shares(Vec<Shares>),
}

/// Who plays with whom.
struct Teams {
    count: usize,
    /// For each side, the first side of its team.
    captains: Vec<usize>,
}

impl Teams {
    fn of(game: &Game) -> Self {
        let captain = |side| game.side_ids().position(|other| game.equipment.are_partners(side, other)).unwrap_or(0);
        let captains: Vec<usize> = game.side_ids().map(captain).collect();
        Self { count: captains.iter().enumerate().filter(|&(side, &captain)| side == captain).count(), captains }
    }

    /// Which of a position's bounds is a side's.
    #[inline]
    fn bound_of(&self, side: SideId) -> usize {
        usize::from(self.captains[side] != 0)
    }

    fn shares_at(&self, end: usize) -> Shares {
        let draw = if self.count == 1 { 0.0 } else { 1.0 / self.count as f64 };
        let has_won = |side| self.captains.get(side) == self.captains.get(end);
        std::array::from_fn(|side| if end == NOBODY { draw } else { f64::from(has_won(side)) })
    }

    fn bounds_at(&self, end: usize) -> Bounds {
        let first = self.shares_at(end)[0];
        [first, 1.0 - first]
    }
}

pub struct BestPlay {
    space: Space,
    teams: Teams,
    worth: Worth,
    /// For each position, whether any throws and plays lead from it to an end.
    can_end: Vec<bool>,
    /// Whether some round ends with no winner.
    has_draws: bool,
    /// The throws still to come, once [`BestPlay::ready_to_play`] has worked them out.
    lengths: Vec<f64>,
}

impl BestPlay {
    /// `later_bytes` is what the caller will go on to keep for each position, so that a refusal comes at the start.
    pub fn find(task: Task, later_bytes: usize) -> Result<Self, Diagnostic> {
        let (teams, mut expanders) = (Teams::of(task.game), task.expanders(|| None));
        let value_bytes = size_of::<bool>() + if teams.count <= 2 { size_of::<Bounds>() } else { size_of::<Shares>() };
        let space = explore(task, &mut expanders, value_bytes + later_bytes, 0.0)?;
        let mut worth = match teams.count {
            ..=2 => Worth::Bounds(space.values(|end| teams.bounds_at(end))),
            _ => Worth::Shares(space.values(|end| teams.shares_at(end))),
        };
        let (mut can_end, mut has_draws) = (space.values(|_| true), false);
        let patience = if teams.count == 1 { Patience::FINE } else { Patience::for_positions(space.len()) };
        for_each_layer(&space, task, &mut expanders, |layer| {
            can_end.resize(layer.positions.end, false);
            layer.spread(&mut can_end, |_| false)?;
            has_draws = has_draws || layer.nodes().flat_map(|node| node.links).any(|link| link.index() == NOBODY);
            match &mut worth {
                Worth::Bounds(bounds) => settle_bounds(layer, bounds, &teams, &can_end, patience),
                Worth::Shares(shares) => settle_shares(layer, shares, &teams, patience),
            }
        })?;
        Ok(Self { space, teams, worth, can_end, has_draws, lengths: Vec::new() })
    }

    /// Works out how long each position takes. Without that, a side that is sure to win might put it off for ever.
    pub fn ready_to_play(mut self, task: Task) -> Result<Self, Diagnostic> {
        let to_come = self.space.layer_bytes + self.space.len() as f64 * size_of::<f64>() as f64;
        task.limits.admit(task.game, Size { states: 0.0, bytes: self.bytes() + to_come }, Certainty::Counted)?;
        task.limits.secure(task.game, to_come)?;
        let mut lengths = self.space.values(|_| 0.0);
        for_each_layer(&self.space, task, &mut task.expanders(|| None), |layer| {
            let first_guess = |&can_end| if can_end { 0.0 } else { 1.0 / (1.0 - DISCOUNT) };
            lengths.extend(self.can_end[layer.positions.clone()].iter().map(first_guess));
            layer.settle(&mut lengths, LENGTH_PATIENCE, |node, old, lengths| {
                let quickest = |outcomes| {
                    self.best_of(node.shape.side, outcomes).map(|next| *lengths.at(next)).fold(f64::MAX, f64::min)
                };
                let later: f64 = node.branches().map(|(chance, outcomes)| chance * quickest(outcomes)).sum();
                let length = if node.shape.throws { 1.0 + DISCOUNT * later } else { later };
                (length, (length - old).abs() / (1.0 + length))
            })
        })?;
        self.lengths = lengths;
        Ok(self)
    }

    pub fn census(&self) -> Census {
        self.space.census()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> f64 {
        let worth = match &self.worth {
            Worth::Bounds(bounds) => size_of_val(&bounds[..]),
            Worth::Shares(shares) => size_of_val(&shares[..]),
        };
        self.space.bytes + worth as f64 + size_of_val(&self.can_end[..]) as f64 + size_of_val(&self.lengths[..]) as f64
    }

    #[inline]
    fn worth(&self, link: Link, side: SideId) -> f64 {
        match &self.worth {
            Worth::Bounds(bounds) => {
                let (bounds, own) = (&bounds[link.index()], link.side_there(self.teams.bound_of(side)));
                bounds[own].midpoint(1.0 - bounds[own ^ 1])
            }
            Worth::Shares(shares) => shares[link.index()][side],
        }
    }

    /// What one of the task's roots is worth to a side.
    pub fn worth_of_root(&self, root: usize, side: SideId) -> f64 {
        self.worth(self.space.roots[root], side)
    }

    /// What each of some positions is worth to a side. `None` if they lie outside the solved round.
    pub fn worths(&self, engine: &Engine, side: SideId, positions: &[Position]) -> Option<Vec<f64>> {
        Some(self.space.links_to(engine, positions)?.into_iter().map(|link| self.worth(link, side)).collect())
    }

    /// How far the worth of any root can be from the truth, where there is one truth.
    pub fn error_bound(&self) -> Option<f64> {
        let Worth::Bounds(bounds) = &self.worth else { return None };
        let error = |root: &Link| (1.0 - bounds[root.index()].iter().sum::<f64>()).abs() / 2.0;
        Some(self.space.roots.iter().map(error).fold(0.0, f64::max))
    }

    /// Whether every round that ends has a winner, none gets stuck, and the bounds have met as nearly as sweeps bring
    /// them, so that a worth is a chance of winning.
    pub fn is_decisive(&self) -> bool {
        let nearly = (1e5 * Patience::for_positions(self.space.len()).still).min(1e-5);
        !self.has_draws && !self.can_end.contains(&false) && self.error_bound().is_some_and(|error| error < nearly)
    }

    /// The best of some outcomes, and of equally good ones the quickest. `None` if they lie outside the solved round.
    pub fn choose(&self, engine: &Engine, side: SideId, outcomes: &[Position]) -> Option<usize> {
        let links = self.space.links_to(engine, outcomes)?;
        let length = |link: &Link| self.lengths[link.index()];
        let best = self.best_of(side, &links).min_by(|one, other| length(one).total_cmp(&length(other)))?;
        links.iter().position(|&link| link == best)
    }

    #[inline]
    fn best_of(&self, side: SideId, links: &[Link]) -> impl Iterator<Item = Link> {
        let best = links.iter().map(|&link| self.worth(link, side)).fold(f64::MIN, f64::max);
        links.iter().copied().filter(move |&link| self.worth(link, side) >= best - TIE)
    }
}

fn settle_bounds(
    layer: &mut Layer,
    bounds: &mut Vec<Bounds>,
    teams: &Teams,
    can_end: &[bool],
    patience: Patience,
) -> Result<(), Diagnostic> {
    let first_guess = |&can_end| if can_end { [0.0; 2] } else { teams.bounds_at(NOBODY) };
    bounds.extend(can_end[layer.positions.clone()].iter().map(first_guess));
    let renew = renewal(teams);
    // Rough bounds already rule out most plays, and the rest of the sweeps need not look at those.
    if layer.approach(bounds, Patience { still: ROUGH, ..patience }, renew)? > patience.still {
        layer.narrow(|side, outcomes, kept| keep_contenders(bounds, teams.bound_of(side), outcomes, kept))?;
    }
    layer.settle(bounds, patience, renew)?;
    // To a side with no foe, a round without end is worth nothing, so its own bound is the worth itself.
    if teams.count == 1 {
        bounds[layer.positions.clone()].iter_mut().for_each(|[own, other]| *other = other.max(1.0 - *own - TIE));
    }
    Ok(())
}

/// Gives a position's new bounds, and how far they have moved.
fn renewal(teams: &Teams) -> impl Fn(Node, Bounds, Values<Bounds>) -> (Bounds, f64) + Copy {
    #[inline(always)]
    move |node, old, bounds| {
        let own = teams.bound_of(node.shape.side);
        // The side takes the most for itself and the least for its foe, which is the most with the sign turned.
        let (signs, mut sum) = (f64x2::new([1.0, -1.0]), f64x2::ZERO);
        let signed = |link: Link| {
            let (next, own) = (bounds.at(link), link.side_there(own));
            signs * f64x2::new([next[own], next[own ^ 1]])
        };
        if let Some(forced) = node.forced() {
            for (chance, link) in forced {
                sum += signed(link) * chance;
            }
        } else {
            for (chance, outcomes) in node.branches() {
                let mut best = signed(outcomes[0]);
                for &link in &outcomes[1..] {
                    best = best.fast_max(signed(link));
                }
                sum += best * chance;
            }
        }
        let [ours, theirs] = (signs * sum).to_array();
        (if own == 0 { [ours, theirs] } else { [theirs, ours] }, ours + theirs - old[0] - old[1])
    }
}

/// Leaves out each outcome whose most is less than another's least. Bounds only close in, so it can never be the best.
#[inline]
fn keep_contenders(bounds: &[Bounds], own: usize, outcomes: &[Link], kept: &mut Vec<Link>) {
    let least = |link: &Link, team: usize| bounds[link.index()][link.side_there(team)];
    let sure = outcomes.iter().map(|link| least(link, own)).fold(0.0, f64::max);
    // Rounding can make the two bounds cross, and the outcome that is surest must stay even then.
    let most = |link: &Link| least(link, own).max(1.0 - least(link, own ^ 1));
    kept.extend(outcomes.iter().filter(|link| most(link) >= sure - TIE));
}

fn settle_shares(layer: &Layer, shares: &mut Vec<Shares>, teams: &Teams, patience: Patience) -> Result<(), Diagnostic> {
    shares.resize(layer.positions.end, teams.shares_at(NOBODY));
    let renew = |node: Node, old: Shares, shares: Values<Shares>| {
        let (side, mut new) = (node.shape.side, Shares::default());
        for (chance, outcomes) in node.branches() {
            let worths = outcomes.iter().map(|&link| shares.at(link));
            let best = worths.reduce(|best, other| if other[side] > best[side] + TIE { other } else { best });
            new.iter_mut().zip(best.into_iter().flatten()).for_each(|(sum, share)| *sum += chance * share);
        }
        (new, new.iter().zip(old).map(|(new, old)| (new - old).abs()).sum())
    };
    layer.settle(shares, Patience { max_sweeps: MAX_SWEEPS_OF_SHARES, ..patience }, renew)
}
