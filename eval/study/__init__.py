"""The study of Pragst, Minker and Ultes (2020), rerun."""
