"""Pure functions that actors share: checks, text matching, heals, effects and word lists."""
