//! Kado
