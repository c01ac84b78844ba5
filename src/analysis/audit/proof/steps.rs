//! Where one step might leave a group, and which rules might have a say in it.

use super::Reach;
use super::effects::settle;
use super::judge::{Facts, Judge};
use crate::game::{
    Ban, ClauseSet, Count, Game, Halt, Heading, Known, Moment, Move, Posture, StationId, Trail, WatchedSet, set_course,
    trails,
};

/// How many clauses of a step's course may be in doubt at once.
const MAX_DOUBTFUL: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Standing {
    pub station: StationId,
    pub posture: Posture,
}

impl Standing {
    /// At `start` and `off` a piece is in the first posture.
    pub fn on(game: &Game, station: StationId, posture: Posture) -> Self {
        Self { station, posture: if game.board.is_on_board(station) { posture } else { Posture::FIRST } }
    }
}

pub struct Arrival {
    pub standing: Standing,
    /// The watched sets that it may have passed, and those that it has entered.
    pub passed: WatchedSet,
    pub touched: WatchedSet,
}

/// `way` is an index into the game's moves. `None` if the position decides how far the group goes.
pub fn arrivals(judge: &mut Judge, reach: &mut Reach, standing: Standing, way: usize) -> Option<Vec<Arrival>> {
    let game = judge.game;
    let mut open = possible_trails(judge, standing, game.moves[way])?;
    let mut arrivals = Vec::new();
    let count = judge.givens[way].count;
    while let Some(trail) = open.pop() {
        let facts = Facts::from(Known { posture: Some(standing.posture), ..Known::stepping(game, &trail) });
        if may_end(judge, &trail, &facts, &mut open) && may_be_allowed(judge, &facts) {
            for &station in &trail.entered {
                reach.entered[usize::from(station)] = true;
            }
            reach.passes_off |= trail.passes_off;
            let first = Standing::on(game, trail.end(), standing.posture);
            land(judge, reach, (&trail, count), first, &mut arrivals)?;
        }
    }
    Some(arrivals)
}

fn possible_trails(judge: &mut Judge, standing: Standing, way: Move) -> Option<Vec<Trail>> {
    let game = judge.game;
    let known = Known { posture: Some(standing.posture), ..Known::setting_out(game, standing.station, way.heading()) };
    let applying = judge.applying(&game.step.course, &known.into());
    let doubtful = applying.may - applying.must;
    if doubtful.len() > MAX_DOUBTFUL {
        return None;
    }
    let mut all = Vec::new();
    for chosen in doubtful.subsets() {
        let course = set_course(game, standing.station, way, applying.must | chosen, |number| known.number(number))?;
        let found = trails(game, standing.station, course);
        // A redirect that leaves the step nowhere to go has changed it too.
        let shaping: ClauseSet = found.iter().map(|trail| trail.shaped_by).collect();
        judge.credit(&game.step.course, shaping | course.clauses.only_if(found.is_empty()));
        all.extend(found);
    }
    Some(all)
}

/// Whether the step may end here. Adds to `open` the ways in which it may go on or fall short instead.
fn may_end(judge: &mut Judge, trail: &Trail, facts: &Facts, open: &mut Vec<Trail>) -> bool {
    let (board, clauses) = (&judge.game.board, &judge.game.step.halts);
    let applying = judge.applying(clauses, facts);
    let mut may_end = true;
    for halt in [Halt::CarryOn, Halt::StopShort].into_iter().filter(|&halt| trail.heeds(board, halt)) {
        let halting = applying.may.filter(|index| clauses[index].what == halt);
        if !halting.is_empty() {
            judge.credit(clauses, halting);
            may_end &= !applying.must.meets(halting);
            open.extend(trail.adjusted(board, halt));
        }
    }
    may_end
}

fn may_be_allowed(judge: &mut Judge, facts: &Facts) -> bool {
    let rules = &judge.game.step;
    let taking = judge.applying(&rules.take_along, facts).may;
    let taking = taking.filter(|index| judge.most_selected(&rules.take_along[index].what.selection, facts) > 0);
    judge.credit(&rules.take_along, taking);
    let applying = judge.applying(&rules.bans, facts);
    let forbidding = applying.may.filter(|index| rules.bans[index].what == Ban::Forbid);
    judge.credit(&rules.bans, forbidding);
    !applying.must.meets(forbidding)
}

/// Follows a group from its first landing to the end of its step.
fn land(
    judge: &mut Judge,
    reach: &mut Reach,
    (trail, count): (&Trail, Option<Count>),
    first: Standing,
    into: &mut Vec<Arrival>,
) -> Option<()> {
    let game = judge.game;
    let seat = game.board.station(trail.from).seat;
    let watched = |stations: &[StationId]| {
        let enters = |index: usize| stations.iter().any(|&station| game.watched[index].contains(seat, station));
        WatchedSet::up_to(game.watched.len()).filter(enters).only_if(trail.heading == Heading::Forward)
    };
    let (crossed, touched) = (watched(trail.on_the_way()), watched(&trail.entered));
    let facts = |standing: Standing, may_have_jumped: bool| {
        let (at, posture) = (Some(standing.station), Some(standing.posture));
        Facts::from(Known { at, posture, may_have_jumped, ..Known::stepping(game, trail) })
    };
    let counted = |standing, may_have_jumped| Known { count, ..facts(standing, may_have_jumped).known };
    // Each landing, and whether it follows a jump.
    let mut landings = vec![(first, false)];
    let mut index = 0;
    reach.stand(first);
    while let Some(&(landing, is_again)) = landings.get(index) {
        index += 1;
        for settled in settle(judge, reach, Moment::Landing, &facts(landing, is_again), is_again)? {
            // Whom it has landed on is asked of the place that it has left.
            let has_left = settled.has_jumped || settled.standing.station != landing.station;
            let known = counted(settled.standing, is_again || has_left);
            let after = Known { at: known.at.filter(|_| !has_left), ..known };
            judge.foresee(Moment::Landing, &counted(landing, is_again).into(), &after.into());
            if settled.has_jumped && !landings.contains(&(settled.standing, true)) {
                landings.push((settled.standing, true));
            }
            // A group that keeps bouncing back onto its place may rest there.
            if settled.standing.station != landing.station {
                continue;
            }
            let after = facts(settled.standing, is_again || settled.has_jumped);
            for last in settle(judge, reach, Moment::AfterStep, &after, false)? {
                let ended = counted(last.standing, is_again || has_left || last.has_jumped).into();
                judge.foresee(Moment::AfterStep, &after, &ended);
                let passed = if last.standing.station == trail.end() { crossed } else { touched };
                into.push(Arrival { standing: last.standing, passed, touched });
            }
        }
    }
    Some(())
}
