use std::fmt::Debug;

/// Asserts the same items in the same order.
macro_rules! assert_same_items {
    ($($items:expr),* $(,)?) => { $(assert_same!(itertools::{iproduct, izip, Itertools}, shown(&mut $items));)* };
}

/// Dynamic, so that it is compiled only once for each type of item.
fn shown<T: Debug>(items: &mut dyn Iterator<Item = T>) -> String {
    items.map(|item| format!("{item:?} ")).collect()
}

/// Short lists with many repeats, the empty one included.
fn lists() -> impl Iterator<Item = Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(1002);
    (0..60).map(move |index| (0..index % 7).map(|_| rng.u8(..4)).collect())
}

#[test]
fn every_method_gives_the_same_items() {
    for list in lists() {
        let items = || list.iter();
        assert_same!(itertools::Itertools, (items().join(", "), items().collect_vec()));
        assert_same!(itertools::{join, sorted}, join(sorted(&list), "<"));
        assert_same!(itertools::Itertools, items().counts());
        assert_same!(itertools::Itertools, items().tuple_windows::<(_, _, _)>().len());
        assert_same_items!(
            items().sorted(),
            items().sorted_unstable().rev(),
            items().sorted_by(|a, b| (*b / 2).cmp(&(*a / 2))),
            items().sorted_by_key(|&item| item % 2),
            items().dedup(),
            items().unique(),
            items().unique().rev(),
            items().tuple_windows::<(_,)>(),
            items().tuple_windows::<(_, _, _)>().clone(),
            items().tuple_combinations::<(_, _)>().clone(),
            items().tuple_combinations::<(_, _, _, _)>(),
            items().cartesian_product(&list[list.len() / 2..]),
            (0..3).cartesian_product(items().dedup()),
            iproduct!(),
            iproduct!(&list),
            iproduct!(0..2, &list, "ab".chars(),),
            izip!(&list),
            izip!(&list, 0..4, [7, 8, 9]).rev(),
        );
        for k in 0..=list.len() + 1 {
            assert_same_items!(items().permutations(k), items().combinations(k));
            assert_same!(itertools::Itertools, items().permutations(k).count());
            assert_same!(itertools::Itertools, items().combinations(k).skip(1).count());
        }
    }
}

#[test]
fn nothing_is_computed_before_it_is_wanted() {
    assert_same_items!(
        (0..20).permutations(20).take(50),
        (0..20).permutations(21),
        (0..).permutations(3).take(5),
        (0..).combinations(3).take(5),
        (0..60).combinations(59),
        (0..).tuple_windows::<(_, _, _, _, _, _, _, _, _, _, _, _)>().take(2),
        iproduct!(0.., 0..2).take(5),
        iproduct!(0.., 0..0),
    );
    assert_same!(itertools::Itertools, (0..20).permutations(20).count());
    assert_same!(itertools::Itertools, (0..60).combinations(30).count());
}
