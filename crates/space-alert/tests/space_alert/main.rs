//! Each test's name starts with the numbers of the rules that it checks.

mod cards;
mod combat;
mod crew;
mod crewmates;
mod external;
mod files;
mod forecast;
mod games;
mod internal;
mod planning;
mod scoring;
mod sets;
mod solver;
mod soundtracks;
mod table;
