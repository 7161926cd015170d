//! The library that solutions are submitted with.
