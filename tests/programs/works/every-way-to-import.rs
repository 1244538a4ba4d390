#!/usr/bin/env rust-script
#![deny(warnings)]
#![allow(unused_imports)]
#[macro_use]
extern crate proconio;

use ::{proconio::marker::Usize1, std::io};
use itertools::{self, concat, izip as zipped, Itertools as _};
use proconio::{derive_readable, fastout as buffered};
use {itertools::{}, std::*};
use {knight_oj as library, knight_oj::solver::{self, *}};

mod bundled {
    pub fn side() -> usize {
        input!(side: usize);
        side.min(::knight_oj::solver::MAX_PAWN_TARGET)
    }
}

macro_rules! call {
    ($receiver:expr, $method:ident) => { $receiver.$method() };
}

trait Painted {
    fn colour(self) -> usize;
}

impl Painted for Square {
    fn colour(self) -> usize { 77 }
}

#[cfg_attr(not(test), buffered)]
fn main() {
    #![allow(unused_mut)]
    let board = library::solver::Board::new(cmp::min(5, bundled::side()), 5).unwrap();
    input! { mut row: Usize1 }
    println!("{}", solver::tour_exists(board, Square::new(row, 0), Kind::Open).is_ok());
    println!("{:?}", call!(zipped!([3, 1], "ab".chars()), sorted).as_slice());
    println!("{}", itertools::iproduct!(0..2, 0..3).count());
    println!("{} {} {}", Square::new(0, 0).colour(), stringify!(proconio::input).replace(' ', ""), line!());
}
