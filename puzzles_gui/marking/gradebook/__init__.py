"""The sheet from a school's system: reading it, finding each row's student, and filling it in."""
