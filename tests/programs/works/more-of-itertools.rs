use itertools::{chain, concat, enumerate, Itertools};

fn main() {
    let list = concat([vec![2, 2], vec![5, 1]]);
    let (a, b) = list.iter().dedup_with_count().skip(1).collect_tuple().unwrap();
    println!("{a:?} {b:?} {:?} {}", list.iter().position_max(), list.iter().all_unique());
    for (index, (x, y)) in enumerate(chain(&list, chain!([&0], [&9])).tuples()) {
        println!("{index} {x} {y}");
    }
    let sizes = [list.iter().powerset().count(), (0..3).combinations_with_replacement(2).count()];
    println!("{sizes:?} {}", list.iter().positions(|&item| item == 2).join(","));
}
