//! The ways through a level: strokes between footholds, and the search for the easiest chain of them.

mod arrival;
mod atlas;
mod claims;
mod coverage;
mod fan;
mod graph;
mod guide;
mod haul;
mod performance;
mod practice;
mod router;
mod soar;
mod survey;
mod take_off;
mod toll;
mod triage;
mod trips;

pub(super) use arrival::Arrival;
pub(super) use atlas::{Atlas, Lane, SiteId};
pub(super) use graph::{Graph, NodeId, Origin};
pub(super) use guide::Guide;
pub(super) use performance::Performance;
pub(super) use practice::Stroke;
pub(super) use router::Router;
pub(super) use survey::{Survey, Target};
pub(super) use toll::strain_of;
