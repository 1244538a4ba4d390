//! What is known of each problem: its limits, its input, and how to judge an answer.

pub mod judges;
pub mod question;
pub mod scanner;
