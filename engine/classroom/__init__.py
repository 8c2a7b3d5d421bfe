"""A maths lesson: teams, its length, the teacher's report and worksheets."""
