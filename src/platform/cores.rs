//! Work that is spread over all cores.

use rayon::prelude::*;

/// The results are in the order of the items, however many cores there are.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    items.par_iter().with_max_len(1).map(&work).collect()
}

/// Runs work as a machine with so many cores would.
#[cfg(test)]
pub(crate) fn with_only<R: Send>(cores: usize, work: impl FnOnce() -> R + Send) -> R {
    rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap().install(work)
}
