//! The stations and postures that a group might reach, play after play.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::judge::{Facts, Judge, Past};
use super::steps::{self, Arrival, Standing};
use crate::game::{
    Aspects, Change, Effect, Game, Gift, Known, Moment, Motion, Posture, PostureSet, StepRules, ThrowId, WatchedSet,
};

/// Past this many steps, the rules are taken to be too intricate to follow.
const MAX_STEPS_TRIED: usize = 3_000_000;

#[derive(Clone)]
pub struct Reach {
    /// For each station, the postures in which a piece may be there: between plays, and at any moment.
    pub rests: Vec<PostureSet>,
    pub stands: Vec<PostureSet>,
    pub postures: PostureSet,
    pub entered: Vec<bool>,
    pub passes_off: bool,
}

/// A group in the course of a play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Underway {
    standing: Standing,
    past: Past,
    /// What it will have passed if it steps on.
    touched: WatchedSet,
}

struct Walk<'a, 'g> {
    judge: &'a mut Judge<'g>,
    reach: Reach,
    /// A group that can be joined may take on the past of other pieces.
    keeps_own_past: bool,
    waiting: Vec<Standing>,
    arrivals: FxHashMap<(Standing, usize), Rc<[Arrival]>>,
    /// A number for each list of moves that can be left to play, and the groups that have been met with each.
    remainders: FxHashMap<Vec<usize>, usize>,
    seen: FxHashSet<(Underway, usize)>,
    finished: FxHashSet<(Standing, Past)>,
    tried: usize,
}

impl Reach {
    fn uniform(game: &Game, is_reached: bool) -> Self {
        let postures = PostureSet::ALL.only_if(is_reached);
        let rests = vec![postures; game.board.stations.len()];
        let entered = vec![is_reached; rests.len()];
        Self { stands: rests.clone(), rests, postures, entered, passes_off: is_reached }
    }

    pub fn anywhere(game: &Game) -> Self {
        Self::uniform(game, true)
    }

    /// Credits the rules of steps and of groups that have moved, assuming nothing of where a group can be.
    pub fn assume_anywhere(judge: &mut Judge) -> Self {
        let game = judge.game;
        // Terms are credited with the lines for a throw that set them.
        let StepRules { leave_behind, course, walk, halts, bans, take_along, terms: _ } = &game.step;
        for facts in game.side_ids().map(|side| Facts::from(Known::of_side(game, side))) {
            judge.credit_any(leave_behind, &facts);
            judge.credit_any(course, &facts);
            judge.credit_any(walk, &facts);
            judge.credit_any(halts, &facts);
            judge.credit_any(bans, &facts);
            judge.credit_any(take_along, &facts);
            for moment in Moment::ALL.into_iter().filter(|&moment| is_followed(moment)) {
                let may = judge.applying_again(game.triggers.at(moment), &facts).may;
                judge.credit(game.triggers.at(moment), may);
            }
        }
        Self::anywhere(game)
    }

    /// `None` if the rules move or change pieces in ways that following one group cannot account for.
    pub fn follow(judge: &mut Judge) -> Option<Self> {
        let game = judge.game;
        let can_follow = |moment: Moment| {
            let mut effects = game.triggers.at(moment).iter().flat_map(|clause| &clause.what.effects);
            effects.all(|effect| can_be_followed(game, moment, effect))
        };
        if !game.step.walk.is_empty() || !game.step.leave_behind.is_empty() || !Moment::ALL.into_iter().all(can_follow)
        {
            return None;
        }
        let mut walk = Walk {
            judge,
            reach: Self::uniform(game, false),
            keeps_own_past: !game.has_groups(),
            waiting: Vec::new(),
            arrivals: FxHashMap::default(),
            remainders: FxHashMap::default(),
            seen: FxHashSet::default(),
            finished: FxHashSet::default(),
            tried: 0,
        };
        let starts = game.side_ids().map(|side| game.route(side).start());
        for station in game.setup.iter().copied().chain(starts) {
            walk.rest(Standing { station, posture: Posture::FIRST });
        }
        let hands = distinct_hands(game);
        while let Some(standing) = walk.waiting.pop() {
            let past = Past { was: standing.posture, passed: WatchedSet::NONE };
            for (_, ways) in hands.iter().filter(|(postures, _)| postures.contains(standing.posture)) {
                walk.play(Underway { standing, past, touched: WatchedSet::NONE }, ways)?;
            }
        }
        walk.reach.postures = walk.reach.stands.iter().copied().collect();
        Some(walk.reach)
    }

    pub fn stand(&mut self, standing: Standing) {
        self.stands[usize::from(standing.station)] |= PostureSet::of(standing.posture);
    }
}

/// Whether the walk itself judges a moment's rules, for the group that it follows.
pub fn is_followed(moment: Moment) -> bool {
    matches!(moment, Moment::Landing | Moment::AfterStep | Moment::AfterPlayEach)
}

/// An effect that changes no place or posture can be passed over. Of the rest, only those named here can be followed.
fn can_be_followed(game: &Game, moment: Moment, effect: &Effect) -> bool {
    let writes = effect.footprint(game).writes();
    match effect {
        _ if !writes.intersects(Aspects::PLACES | Aspects::POSTURES) => true,
        Effect::Pieces(None, _) => is_followed(moment),
        // Those who are joined stand as their host does, so long as there is only one.
        Effect::Join(_) => matches!(moment, Moment::Landing | Moment::AfterStep),
        // Any piece may be at `start` between its side's plays.
        Effect::Pieces(Some(_), Change::Go(Motion::ToStart)) => {
            moment.is_for_the_moving_side() && !writes.contains(Aspects::OWN_PLACES)
        }
        _ => false,
    }
}

/// What the throws that can fall give, and the counts that effects do.
pub fn gifts(game: &Game) -> impl Iterator<Item = &Gift> {
    let gained = (0..game.gifts.len()).filter(|&throw| game.dice.throws[throw].gained).map(|throw| throw as ThrowId);
    game.dice.possible().map(|(throw, _)| throw).chain(gained).map(|throw| &game.gifts[usize::from(throw)])
}

/// The postures and the moves of each hand.
fn distinct_hands(game: &Game) -> BTreeSet<(PostureSet, Vec<usize>)> {
    let mut hands = BTreeSet::new();
    for hand in gifts(game).flat_map(|gift| &gift.hands) {
        let mut ways: Vec<usize> = hand.counts.iter().map(|count| count.way).collect();
        ways.sort_unstable();
        hands.insert((hand.postures, ways));
    }
    hands
}

impl Walk<'_, '_> {
    fn rest(&mut self, standing: Standing) {
        let rests = &mut self.reach.rests[usize::from(standing.station)];
        if !rests.contains(standing.posture) && !self.judge.game.board.is_off(standing.station) {
            self.waiting.push(standing);
        }
        *rests |= PostureSet::of(standing.posture);
        self.reach.stand(standing);
    }

    /// Gives a group any of these moves, in any order.
    fn play(&mut self, group: Underway, ways: &[usize]) -> Option<()> {
        for (index, &way) in ways.iter().enumerate().filter(|&(index, way)| !ways[..index].contains(way)) {
            let left = [&ways[..index], &ways[index + 1..]].concat();
            let count = self.remainders.len();
            let remainder = *self.remainders.entry(left.clone()).or_insert(count);
            for &Arrival { standing, passed, touched } in self.arrivals(group.standing, way)?.iter() {
                let past = Past { passed: group.past.passed | group.touched | passed, ..group.past };
                let next = Underway { standing, past, touched };
                self.tried += 1;
                if self.seen.insert((next, remainder)) {
                    self.finish(standing, past)?;
                    if !left.is_empty() && !self.judge.game.board.is_off(standing.station) {
                        self.play(next, &left)?;
                    }
                }
            }
        }
        (self.tried < MAX_STEPS_TRIED).then_some(())
    }

    fn arrivals(&mut self, standing: Standing, way: usize) -> Option<Rc<[Arrival]>> {
        if let Some(known) = self.arrivals.get(&(standing, way)) {
            return Some(Rc::clone(known));
        }
        let found: Rc<[Arrival]> = steps::arrivals(self.judge, &mut self.reach, standing, way)?.into();
        self.arrivals.insert((standing, way), Rc::clone(&found));
        Some(found)
    }

    /// Ends a play with a group as it stands.
    fn finish(&mut self, standing: Standing, past: Past) -> Option<()> {
        if self.finished.insert((standing, past)) {
            let known = Known { posture: Some(standing.posture), ..Known::standing(self.judge.game, standing.station) };
            let facts = Facts { known, past: self.keeps_own_past.then_some(past) };
            for settled in super::effects::settle(self.judge, &mut self.reach, Moment::AfterPlayEach, &facts, false)? {
                let Standing { station, posture } = settled.standing;
                let after = Facts {
                    known: Known { at: Some(station), posture: Some(posture), ..known },
                    past: facts.past.filter(|_| station == standing.station),
                };
                self.judge.foresee(Moment::AfterPlayEach, &facts, &after);
                self.rest(settled.standing);
            }
        }
        Some(())
    }
}
