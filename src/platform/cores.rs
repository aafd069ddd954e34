//! Work that is spread over all cores. A browser has one.

use rayon::prelude::*;

/// Then a batch of work is shared with nobody, so it loses nothing by being small.
pub(crate) fn is_single() -> bool {
    cfg!(target_arch = "wasm32") || rayon::current_num_threads() == 1
}

/// The results are in the order of the items, however many cores there are.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    if cfg!(target_arch = "wasm32") {
        return items.iter().map(work).collect();
    }
    items.par_iter().with_max_len(1).map(&work).collect()
}

/// Runs work on all cores but one, which the window keeps for its frames.
#[cfg(feature = "game")]
pub(crate) fn sparing_one<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    static OTHERS: std::sync::LazyLock<rayon::ThreadPool> = std::sync::LazyLock::new(|| {
        let threads = rayon::current_num_threads().saturating_sub(1).max(1);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("the system gives threads")
    });
    if cfg!(target_arch = "wasm32") { work() } else { OTHERS.install(work) }
}

/// Runs work as a machine with so many cores would.
#[cfg(test)]
pub(crate) fn with_only<R: Send>(cores: usize, work: impl FnOnce() -> R + Send) -> R {
    rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap().install(work)
}
