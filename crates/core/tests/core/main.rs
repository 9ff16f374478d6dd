mod guessing;
mod reading;
mod saves;
