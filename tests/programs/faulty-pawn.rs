//! Luogu P1002, with the fault that the argument names. It relies on all that the judge promises.

fn main() {
    let fault = std::env::args().nth(1).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [n, m, mut x, mut y] = numbers[..] else { panic!("not four numbers") };
    assert!(n.min(m) >= 1 && n.max(m).max(x).max(y) <= 20 && x + y > 0 && x * y != 2);
    match &fault[..] {
        "swapped" => (x, y) = (y, x),
        "off-board" if x > n || y > m => (x, y) = (99, 99),
        "crash" => assert!(n < 3 || m < 4, "too large for me"),
        "large-table" => drop(std::hint::black_box(vec![1u8; 40 << 20])),
        "large-stack" => use_stack(),
        "hang" => loop {},
        "flood" => loop {
            print!("{}", "6\n".repeat(100_000));
        },
        _ => {}
    }
    let mut paths = [[0i64; 22]; 22];
    for row in 0..=n {
        for col in 0..=m {
            let is_horse = (row, col) == (x, y) && fault != "open-horse";
            paths[row + 1][col + 1] = match (row, col) {
                (0, 0) => 1,
                _ if is_horse || row.abs_diff(x) * col.abs_diff(y) == 2 => 0,
                (0, _) if fault == "first-row" => 1,
                _ => paths[row][col + 1] + paths[row + 1][col],
            };
        }
    }
    let answer = paths[n + 1][m + 1];
    match &fault[..] {
        "32-bits" => println!("{}", answer as i32),
        "8-bits" => println!("{}", answer as i8),
        _ => println!("{answer}"),
    }
}

#[inline(never)]
fn use_stack() {
    std::hint::black_box(&mut [1u8; 12 << 20]);
}
