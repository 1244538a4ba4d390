//! What each judge promises of its input. The fixtures are the user's, and need not keep to it.

use super::fixture::cases;
use super::knight::fixtures::Fixture;

/// The fixtures of `solution` that its judge could give: clean, and within its limits.
pub fn judges_cases(solution: &str) -> Vec<Fixture> {
    let is_legal = |case: &Fixture| case.numbers().is_some_and(|it| allows(solution, &it));
    cases(solution).into_iter().filter(is_legal).collect()
}

/// Only the limits that are tighter than the solution's own are here.
fn allows(solution: &str, numbers: &[usize]) -> bool {
    match (solution, numbers) {
        ("pawn", &[n, m, x, y]) => {
            let is_start_free = !matches!((x, y), (0, 0) | (1, 2) | (2, 1));
            n.min(m) >= 1 && n.max(m).max(x).max(y) <= 20 && is_start_free
        }
        ("acwing1116", [count, cases @ ..]) => {
            let is_small =
                |case: &[usize]| matches!(*case, [n, m, _, _] if n.max(m) <= 9 && n * m <= 28);
            *count <= 9 && cases.chunks(4).all(is_small)
        }
        _ => true,
    }
}
