//! Every combination of some cruxes: a row of figures for each, and what the rows show together.

mod agenda;
mod causes;
mod examine;
mod first_look;
pub mod first_release;
mod fit;
mod leaders;
mod looks;
mod precedents;
mod ranking;
mod reader;
mod row;
mod run;
mod stamp;
mod study;
mod substance;
mod summary;
mod totals;

pub use causes::{Cause, Causes};
pub use examine::examine;
pub use fit::{Best, Fit};
pub use looks::{ClaimSet, Layout, members};
pub use ranking::{Influence, Shift};
pub use reader::load;
pub use row::{Acceptance, Measure, Row};
pub use run::{Shard, run};
pub use stamp::{Stamp, Standing, fingerprint};
pub use study::{IDLE, Setting, Study};
pub use summary::{Summary, summarise};
pub use totals::Totals;
