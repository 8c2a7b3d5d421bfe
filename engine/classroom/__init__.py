"""A maths lesson: its plan, teams and length, the teacher's report, and sums to practise."""
