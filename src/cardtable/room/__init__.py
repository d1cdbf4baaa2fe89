"""A lasting group of people, with its tables, clocks and lesson. Nothing here does any I/O."""
