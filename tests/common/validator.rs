//! Validates tours from first principles. It shares no code with the solver or the checker.

pub type Grid = Vec<Vec<u64>>;
/// (row, col) of a square, or (rows, cols) of a board.
pub type Pair = (usize, usize);

/// Reads lines of plain numbers with single spaces between them, and nothing else.
pub fn grid(text: &str) -> Grid {
    let number = |word: &str| {
        assert!(!word.starts_with(['0', '+']), "{word:?} is not a plain step");
        word.parse().unwrap_or_else(|_| panic!("{word:?} is not a step"))
    };
    text.lines().map(|line| line.split(' ').map(number).collect()).collect()
}

/// The board and start that a clean input of `tour` asks for.
pub fn puzzle(input: &str) -> (Pair, Pair) {
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    match numbers[..] {
        [n] => ((n, n), (0, 0)),
        [rows, cols] => ((rows, cols), (0, 0)),
        [n, row, col] => ((n, n), (row, col)),
        [rows, cols, row, col] => ((rows, cols), (row, col)),
        _ => panic!("{input:?} is no puzzle"),
    }
}

pub fn is_leap(from: Pair, to: Pair) -> bool {
    from.0.abs_diff(to.0).pow(2) + from.1.abs_diff(to.1).pow(2) == 5
}

/// The first and last squares of `grid`, or else why it is no tour of a board of `size`.
pub fn tour_ends(grid: &Grid, size: Pair) -> Result<(Pair, Pair), String> {
    if grid.len() != size.0 || grid.iter().any(|row| row.len() != size.1) {
        return Err(format!("the board is not {}x{}", size.0, size.1));
    }
    let mut places = vec![None; size.0 * size.1];
    for (row, steps) in grid.iter().enumerate() {
        for (col, &step) in steps.iter().enumerate() {
            // A step that is out of range leaves another missing.
            if let Some(place) = places.get_mut((step as usize).wrapping_sub(1)) {
                *place = Some((row, col));
            }
        }
    }
    if let Some(index) = places.iter().position(Option::is_none) {
        return Err(format!("step {} is missing", index + 1));
    }
    let path: Vec<Pair> = places.into_iter().flatten().collect();
    if let Some(index) = path.windows(2).position(|pair| !is_leap(pair[0], pair[1])) {
        return Err(format!("step {} to step {} is not a knight's move", index + 1, index + 2));
    }
    Ok((path[0], path[path.len() - 1]))
}

/// Asserts that `output` is a tour for the clean `input` of `tour`, and returns its ends.
#[track_caller]
pub fn assert_tour(input: &str, output: &str) -> (Pair, Pair) {
    let (size, start) = puzzle(input);
    let ends = tour_ends(&grid(output), size).unwrap();
    assert_eq!(ends.0, start, "the start of {input:?}");
    ends
}
