mod guessing;
mod limits;
mod reading;
mod saves;
