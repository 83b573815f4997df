//! x
fn main() {
    let a: Vec<_> = std::env::args().collect();
    quarry::bench::tune(&a[1], a[2].parse().unwrap(), a[3].parse().unwrap());
}
