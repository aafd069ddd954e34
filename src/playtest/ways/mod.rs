//! The ways through a level: strokes between footholds, and the search for the easiest chain of them.

mod arrival;
mod claims;
mod coverage;
mod fan;
mod graph;
mod guide;
mod haul;
mod practice;
mod router;
mod soar;
mod survey;
mod take_off;
mod toll;
mod triage;

pub(super) use arrival::Arrival;
pub(super) use graph::{Graph, NodeId, Origin, Web};
pub(super) use guide::Guide;
pub(super) use practice::Stroke;
pub(super) use router::Router;
pub(super) use survey::{Survey, Target};
pub(super) use toll::strain_of;
