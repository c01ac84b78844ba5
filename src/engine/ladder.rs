//! A ladder is a lead, and those that it is carried on to, as a bit for each station of the side's route. With the
//! occupied stations as bits too, a few operations tell where a step ends, however far it is carried.

use super::lead::{Lead, LeadKind, NO_SLOT};
use super::path::{Path, PathId};
use super::pieces::VACANT;
use crate::game::{Game, PieceSet, SideId, StationId};

set_type! {
    /// Some of a side's stations, numbered from its `start`.
    Rungs(u64) of usize
}

/// No step of a ladder ends at `start`, so that can stand for a step which cannot be made.
const NO_STEP: Rungs = Rungs::from_bits(1);

/// The rungs on which something happens if one of the side's own pieces stands there, and if any other does.
#[derive(Clone, Copy, Default)]
struct ByOccupant {
    own: Rungs,
    other: Rungs,
}

impl ByOccupant {
    /// With a rung on which it happens if one of `pieces` stands there. `None` if that takes more telling apart.
    fn with(self, rung: Rungs, pieces: PieceSet, [own, others]: [PieceSet; 2]) -> Option<Self> {
        let for_all = |class: PieceSet| (!pieces.meets(class) || pieces.includes(class)).then(|| pieces.meets(class));
        Some(Self { own: self.own | rung.only_if(for_all(own)?), other: self.other | rung.only_if(for_all(others)?) })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Ladder {
    /// Where the step may come to rest, as far as that is known. It takes the first on which it is not halted.
    rests: Rungs,
    halted: ByOccupant,
    banned: ByOccupant,
    always_banned: Rungs,
    passing_off: Rungs,
}

/// A ladder among pieces of which only the side's own may yet move.
#[derive(Clone, Copy, Default)]
pub struct Climb {
    rests: Rungs,
    halted_by_own: Rungs,
    banned: Rungs,
    banned_by_own: Rungs,
}

impl Ladder {
    /// From a `slot` of the table, for as long as its leads walk plainly up the side's stations.
    pub fn new(game: &Game, table: &[Lead], paths: &[Path], mut slot: usize) -> Self {
        let mut ladder = Self::default();
        if table[slot].first == PathId::NONE {
            return Self { rests: NO_STEP, always_banned: NO_STEP, ..ladder };
        }
        while let Some(lead) = table.get(slot).filter(|lead| !lead.kind.contains(LeadKind::INTRICATE))
            && let Some(longer) = ladder.with(game, lead, &paths[lead.path.0 as usize])
        {
            ladder = longer;
            if lead.carried_on == NO_SLOT {
                break;
            }
            slot = lead.carried_on as usize;
        }
        ladder
    }

    fn with(self, game: &Game, lead: &Lead, path: &Path) -> Option<Self> {
        let side = game.equipment.seated(game.board.station(path.to).seat)?;
        let is_plain =
            path.to > path.trail.from && path.trail.entered.iter().copied().eq(path.trail.from + 1..=path.to);
        let rung = rung(game, side, path.to).filter(|&rung| is_plain && rung > self.rests)?;
        let own = game.sides()[side].pieces;
        let (classes, occupiable) = ([own, game.equipment.all_pieces() - own], rung.only_if(path.place != VACANT));
        Some(Self {
            rests: self.rests | rung,
            halted: self.halted.with(occupiable, lead.halted_by, classes)?,
            banned: self.banned.with(occupiable, lead.banned_by, classes)?,
            always_banned: self.always_banned | rung.only_if(lead.kind.is_empty()),
            passing_off: self.passing_off | rung.only_if(lead.kind == LeadKind::PASSES_OFF),
        })
    }

    /// `others` are the rungs on which pieces of other sides stand.
    #[inline(always)]
    pub fn among(&self, others: Rungs, may_pass_off: bool) -> Climb {
        Climb {
            rests: self.rests - (others & self.halted.other),
            halted_by_own: self.halted.own,
            banned: self.always_banned | others & self.banned.other | self.passing_off.only_if(!may_pass_off),
            banned_by_own: self.banned.own,
        }
    }
}

impl Climb {
    #[inline(always)]
    pub fn may_reach(&self, rungs: Rungs) -> bool {
        self.rests.meets(rungs)
    }

    /// The rung on which the step ends, or none if it is not legal. If the ladder is too short to tell, it clears `is_sure`.
    #[inline(always)]
    pub fn end(&self, own: Rungs, is_sure: &mut bool) -> Rungs {
        let end = (self.rests - (own & self.halted_by_own)).only_first();
        *is_sure &= !end.is_empty();
        end - (self.banned | own & self.banned_by_own)
    }
}

/// `None` if the station is too far along to have one.
pub fn rung(game: &Game, side: SideId, station: StationId) -> Option<Rungs> {
    let number = usize::from(station - game.route(side).start());
    (number < Rungs::CAPACITY).then(|| Rungs::of(number))
}

/// For each station of any side, the rungs of this side that a piece on it occupies.
pub fn occupied_from(game: &Game, side: SideId) -> Vec<Rungs> {
    let board = &game.board;
    let mut by_place = vec![Rungs::NONE; board.layout.len()];
    for station in game.route(side).stations.clone().filter(|&station| board.is_on_board(station)) {
        by_place[usize::from(board.station(station).place)] |= rung(game, side, station).unwrap_or_default();
    }
    board.stations.iter().map(|station| by_place.get(usize::from(station.place)).copied().unwrap_or_default()).collect()
}
